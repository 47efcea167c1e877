import { afterAll, beforeAll, expect, it } from "vitest";
import { button, expectAccessible, PHONE, type Site, shown, startSite } from "./site.ts";

const VENICE = "2 days in Venice from 16 March 2027. Burano on day 2.";

let site: Site;
let venice;
beforeAll(async () => {
  site = await startSite();
  venice = await site.laptop.plan(VENICE);
});
afterAll(() => site.close());

const top = async (page, selector) => Math.round((await page.locator(selector).boundingBox()).y);
const visitsOf = (trip, day) => trip.plan.days[day - 1].events.filter(({ event_type }) => event_type === "visit");

it("can be installed, and reloads a trip and its map with the server stopped", async () => {
  const page = await site.visit(`#/trips/${venice.id}`, { ...PHONE, serviceWorkers: "allow" });
  await page.waitForSelector(".stop");
  const stops = String(await page.locator(".stop h3").allInnerTexts());
  const browser = await page.context().newCDPSession(page);
  const { errors, manifest } = await browser.send("Page.getAppManifest");
  expect([errors, manifest.display, manifest.startUrl]).toEqual([[], "kStandalone", `${site.origin}/stage/#/today`]);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

  site.cutOff();
  await page.reload();
  await shown(page, ".stop h3").toBe(stops);
  await shown(page, ".dock").toContain("No connection");
  await button(page, /^2 · Venice/).click();
  await page.waitForSelector("#day-2 .map .pin");
  await page.evaluate("location.hash = '#/'");
  await page.getByRole("link", { name: "2 days in Venice" }).click();
  await shown(page, ".stop h3").toBe(stops);
  site.gateway.down = false;
  await shown(page, ".dock").not.toContain("No connection");
});

it("keeps one's place across a reload", async () => {
  const page = await site.visit(`#/trips/${venice.id}`, PHONE);
  await button(page, /^2 · Venice/).click();
  await page.evaluate(() => document.fonts.ready.then(() => scrollBy(0, 400)));
  const before = await top(page, "#day-2");
  await page.reload();
  await expect.poll(async () => Math.abs((await top(page, "#day-2")) - before)).toBeLessThanOrEqual(2);
});

it("keeps each pin on its place on a day with an island, follows the stop being read, and returns", async () => {
  const page = await site.visit(`#/trips/${venice.id}`, PHONE);
  await button(page, /^2 · Venice/).click();
  await page.waitForSelector("#day-2 .pin.several");
  const { events } = venice.plan.days[1];
  const stops = events.flatMap((event) => event.place ?? event.restaurant ?? []);
  /** Pixels for a degree between each pin and the first, which is one figure if the map is true to scale. */
  const scales = async () => {
    const pins = await page.$$eval("#day-2 .place", (places) =>
      places.map((place) => ({
        name: place.lastChild.textContent.replace(/ \+\d+$/, ""),
        y: place.getBoundingClientRect().y,
      })),
    );
    const [first, ...others] = pins.flatMap(({ name, y }) =>
      stops.filter((stop) => stop.name === name).map(({ location }) => ({ y, ...location })),
    );
    return others
      .filter(({ y }) => Math.abs(y - first.y) > 30)
      .map(({ y, latitude }) => (first.y - y) / (latitude - first.latitude));
  };
  const whole = await page.locator("#day-2 .map .pin").allInnerTexts();

  await page
    .locator("#day-2 .stop")
    .last()
    .evaluate((stop) => stop.scrollIntoView());
  await shown(page, "#day-2 .map .selected .pin").toBe(String(stops.length));
  const [scale, ...rest] = await scales();
  expect(rest.length).toBeGreaterThan(0);
  for (const other of rest) expect(other / scale).toBeCloseTo(1, 1);

  await button(page, "Whole day").click();
  await shown(page, "#day-2 .map .pin").toBe(String(whole));
  const map = page.locator("#day-2 .map");
  for (let zooms = 0; zooms < 4; zooms++) await map.getByLabel("Zoom in").click();
  const inside = await map.evaluate((frame) => {
    const box = frame.getBoundingClientRect();
    const pins = [...frame.querySelectorAll(".pin")].map((pin) => pin.getBoundingClientRect());
    return pins.filter(({ x, y }) => x > box.left && x < box.right && y > box.top && y < box.bottom).length;
  });
  expect(inside).toBeGreaterThan(0);
});

it("keeps the stop being read clear of the map's buttons", async () => {
  const page = await site.visit(`#/trips/${venice.id}`, PHONE);
  await button(page, /^2 · Venice/).click();
  await page.waitForSelector("#day-2 .map .pin");
  for (const [index, stop] of (await page.locator("#day-2 .mark.pin").all()).entries()) {
    await stop.dispatchEvent("click");
    await shown(page, "#day-2 .map .selected .pin").toContain(String(index + 1));
    const [pin, buttons] = await Promise.all(
      [".map .selected .pin", ".map-controls"].map((part) => page.locator(`#day-2 ${part}`).boundingBox()),
    );
    expect(pin.y >= buttons.y + buttons.height || pin.x >= buttons.x + buttons.width).toBe(true);
  }
});

it("opens on today by the city's clock, says when to leave, and takes running late and skipping in a tap", async () => {
  const trip = await site.laptop.plan("2 days in Rome from 16 March 2027");
  const [present] = visitsOf(trip, 2);
  const leg = trip.plan.days[1].events.find(
    ({ event_type, start_time }) => event_type === "travel" && start_time >= present.end_time,
  );
  const now = new Date(Date.parse(leg.start_time) - 15 * 60_000);
  const options = { ...PHONE, timezoneId: "Pacific/Honolulu" };
  const page = await site.visit(`#/trips/${trip.id}`, options, (page) => page.clock.setFixedTime(now));
  await shown(page, "#day-2 .today").toContain(`Leave at ${leg.start_time.slice(11, 16)}, in 15 min`);
  expect(await top(page, ".today")).toBeLessThan(300);
  await expectAccessible(page);
  const lived = await page.locator("#day-1 .timeline").innerText();

  await button(page, "Running late").click();
  await shown(page, ".today").toMatch(/Leave at \d\d:\d\d, in (4[5-9]|5\d) min/);
  const skipped = /Next: (.*), at/.exec(await page.locator(".today h3").innerText())[1];
  await button(page, "Skip this").click();
  await expect.poll(() => page.locator("#day-2 .stop h3").allInnerTexts()).not.toContain(skipped);
  await shown(page, "#day-2 .visit h3").toContain(present.place.name);
  expect(await page.locator("#day-1 .timeline").innerText()).toBe(lived);
});
