name: Nightly

on:
  workflow_dispatch:
  schedule:
    - cron: "23 3 * * *"

permissions:
  contents: read

jobs:
  # Every case of the fault loops that `npm test` samples, and on the Node version that the checks only smoke-test.
  exhaustive:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - run: npm test
        env:
          TEST_EXHAUSTIVE: "1"

  # Advisory: it shows when an outside service has changed or is down, and blocks nothing.
  doctor:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - run: npm ci
      - name: Ask each service that has a key or needs none
        env:
          TRIP_CONTACT: ${{ github.server_url }}/${{ github.repository }}
          GOOGLE_MAPS_API_KEY: ${{ secrets.GOOGLE_MAPS_API_KEY }}
          DUFFEL_API_KEY: ${{ secrets.DUFFEL_API_KEY }}
          LITEAPI_API_KEY: ${{ secrets.LITEAPI_API_KEY }}
          TICKETMASTER_API_KEY: ${{ secrets.TICKETMASTER_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          OPENROUTER_API_KEY: ${{ secrets.OPENROUTER_API_KEY }}
        run: npm start -- doctor --online || echo "::warning::A live service failed its check."
