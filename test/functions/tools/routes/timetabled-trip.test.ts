import { afterAll, describe, expect, test } from "vitest";
import { startTestLaptop } from "../../../support/laptop.ts";
import { motisRide } from "../../../support/made-up-replies.ts";
import { recorded } from "../../../support/place-services.ts";
import { lacks, referenceText } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";

withoutPauses();

/** A recorded reply, moved in time so that its first itinerary sets out when it was asked to. */
function replayed(name, asked) {
  const text = referenceText(`replies/motis/${name}.json`);
  const shift = Date.parse(asked) - Date.parse(JSON.parse(text).itineraries[0].startTime);
  return { body: text.replace(/\d{4}-\d\d-\d\dT[\d:]+Z/g, (time) => new Date(Date.parse(time) + shift).toISOString()) };
}

describe("a whole trip against a timetable", async () => {
  const server = await serviceServer();
  const laptop = await startTestLaptop({ online: true, env: server.env });
  afterAll(async () => {
    await laptop.close();
    server.close();
  });

  async function travelsOf(start_date) {
    const wishes = [{ kind: "trip", stays: [{ name: "Berlin" }, { name: "Prague" }], start_date, days: 2 }];
    const { plan } = await laptop.plan(undefined, { wishes });
    const travels = plan.days.flatMap(({ events }) => events).filter(({ event_type }) => event_type === "travel");
    return { plan, travels, train: travels.find(({ transport_mode }) => transport_mode === "train") };
  }

  test.skipIf(lacks("replies"))("names each recorded line, and keeps the train's departure", async () => {
    server.answers.motis = ({ url: { searchParams } }) =>
      replayed(
        searchParams.has("transitModes") ? "v6-plan-intercity-berlin-hamburg" : "v1-plan-urban-paris",
        searchParams.get("time"),
      );
    const { plan, travels, train } = await travelsOf("2027-02-09");
    const asked = server.to("motis").find(({ url }) => url.searchParams.has("transitModes"));
    expect(JSON.stringify(train)).toContain("FLX10");
    expect(Date.parse(train.start_time) - Date.parse(asked.url.searchParams.get("time"))).toBe(10 * 60_000);
    expect(JSON.stringify(travels.filter(({ transport_mode }) => transport_mode === "transit"))).toContain(
      "Train B from",
    );
    const kept = travels.filter(({ transport_description }) => /leaving at/.test(transport_description));
    expect(kept.length).toBeGreaterThan(0);
    const askedAt = server.to("motis").map(({ url }) => Date.parse(url.searchParams.get("time")));
    for (const { start_time } of kept) expect(askedAt).toContain(Date.parse(start_time));
    expect(plan.violations).toEqual([]);
  });

  test("names a made-up line, and keeps its departure", async () => {
    server.answers.motis = ({ url }) => ({
      body: url.searchParams.has("transitModes") ? motisRide(url, "HIGHSPEED_RAIL", "X 9", 240) : { itineraries: [] },
    });
    server.requests.length = 0;
    const { train } = await travelsOf("2027-02-11");
    const asked = server.to("motis").find(({ url }) => url.searchParams.has("transitModes"));
    expect(train.transport_description).toContain("X 9");
    expect(Date.parse(train.start_time) - Date.parse(asked.url.searchParams.get("time"))).toBe(5 * 60_000);
  });

  const noRide = lacks("replies")
    ? () => ({ body: { itineraries: [], direct: [] } })
    : recorded("motis/v1-plan-no-transit-walk-only.json");
  test.each([
    ["no_connection_found", "2027-02-16", noRide],
    ["timetable_unavailable", "2027-02-23", () => ({ status: 503 })],
  ])("is planned on the usual link, with the warning %s", async (code, date, answer) => {
    server.answers.motis = answer;
    const { plan, train } = await travelsOf(date);
    expect(Date.parse(train.end_time) - Date.parse(train.start_time)).toBe(255 * 60_000);
    expect(plan.warnings.map((warning) => warning.code)).toContain(code);
  });
});
