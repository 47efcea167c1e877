import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { exportTrip } from "../../shared/export/export-trip.ts";
import { AWKWARD, AWKWARD_AS_TEXT, EVERY_PART, MARKUP, sampleTrip } from "../export/sample-trip.ts";
import { ask, expectAccessible, holdWeather, type Site, serving, shown, startSite } from "./site.ts";

const SAMPLE = "#/trips/SAMPLE";
const awkward = sampleTrip({ text: AWKWARD, link: "javascript:alert(1)" });

let site: Site;
let milan;
beforeAll(async () => {
  site = await startSite();
  milan = await site.laptop.plan("3 days in Milan with a 600€ budget");
});
afterAll(() => site.close());

const protocols = (page) => page.$$eval("a", (links) => [...new Set(links.map((link) => link.protocol))].sort());

it.each([
  [1280, "light"],
  [1280, "dark"],
  [360, "light"],
  [360, "dark"],
] as const)("has no serious finding and no sideways scroll at %i px in the %s", async (width, colorScheme) => {
  const options = { viewport: { width, height: 800 }, colorScheme };
  const page = await site.visit("", options, serving(sampleTrip()));
  await shown(page).toContain("Your trips");
  await expectAccessible(page);
  holdWeather();
  await ask(page, "1 day in Milan");
  await page.waitForSelector(".agent.started");
  await expectAccessible(page);
  for (const id of [milan.id, "SAMPLE"]) {
    await page.evaluate(`location.hash = "#/trips/${id}"`);
    await shown(page, ".cover h1").toContain(id === milan.id ? "3 days" : "Tokyo");
    await page.locator("#day-1").scrollIntoViewIfNeeded();
    await page.waitForSelector(".map .pin");
    await expectAccessible(page);
  }
});

it("can be planned with and exported from by keyboard alone", async () => {
  const page = await site.visit();
  const tabTo = async (name: RegExp) => {
    for (let presses = 0; presses < 60; presses++) {
      await page.keyboard.press("Tab");
      if (name.test(await page.evaluate(() => document.activeElement?.textContent ?? "")))
        return page.keyboard.press("Enter");
    }
    throw new Error(`Tab never reaches ${name}`);
  };
  await tabTo(/^3 days in Milan with/);
  await page.keyboard.press("Enter");
  await shown(page, ".cover h1").toBe("3 days in Milan");
  await tabTo(/^\s*Take it with you/);
  await Promise.all([page.waitForEvent("download"), tabTo(/^Calendar/)]);
  await page.keyboard.press("Escape");
  await tabTo(/^2 · Milan/);
  await tabTo(/^2$/);
  await shown(page, "#day-2 .map .selected .pin").toBe("2");
});

it("shows every part of a plan", async () => {
  const page = await site.visit(SAMPLE, {}, serving(sampleTrip()));
  await page.getByText("What was assumed").click();
  const text = await page.locator("main").innerText();
  for (const phrase of EVERY_PART) expect(text).toContain(phrase);
});

it("links the timeline and the map both ways, with legs and a scale but no tiles", async () => {
  const page = await site.visit(`#/trips/${milan.id}`);
  const day = page.locator("#day-1");
  await day.locator(".stop").nth(1).hover();
  await shown(page, "#day-1 .map .selected .pin").toBe("2");
  await page.mouse.move(0, 0);
  const pin = day.locator(".map .place:not(.selected) .pin.visit").first();
  const number = await pin.innerText();
  await pin.dispatchEvent("click");
  await shown(page, "#day-1 .stop[aria-current=true] .pin").toBe(number);
  const legs = milan.plan.days[0].events.filter(({ event_type }) => event_type === "travel");
  expect(await day.locator(".leg").count()).toBe(legs.length);
  await shown(page, "#day-1 .leaflet-control-scale").toMatch(/\d+ k?m/);
  expect(await page.locator("img").count()).toBe(0);
});

it.each([
  ["guide", true],
  ["Google Places", false],
])("when online, a day with a place from %s has street tiles: %s", async (source, tiled) => {
  vi.stubEnv("TRIP_ONLINE", "true").stubEnv("TRIP_TILES_URL", `${site.origin}/tiles/{z}/{x}/{y}.png`);
  onTestFinished(() => void vi.unstubAllEnvs());
  const page = await site.visit(SAMPLE, {}, serving(sampleTrip({ source })));
  await page.locator("#day-1").scrollIntoViewIfNeeded();
  await page.waitForSelector(".map .pin");
  expect((await page.locator(".map img").count()) > 0).toBe(tiled);
  expect((await page.locator(".map").innerText()).includes("OpenStreetMap")).toBe(tiled);
});

it("keeps markup in a plan or a request as text, and links only to the web", async () => {
  const page = await site.visit(SAMPLE, { viewport: { width: 360, height: 800 } }, serving(awkward));
  await page.locator("#day-1").scrollIntoViewIfNeeded();
  await page.waitForSelector(".map .pin");
  expect(await page.locator(".stop h3").first().textContent()).toBe(AWKWARD_AS_TEXT);
  expect(await page.locator(".map .label").first().textContent()).toBe(AWKWARD_AS_TEXT);
  expect(await page.locator("img").count()).toBe(0);
  expect(await protocols(page)).toEqual(["http:", "https:"]);

  await site.laptop.plan(`40 days in Milan ${MARKUP}`);
  await page.getByRole("link", { name: "Your trips" }).click();
  await shown(page, ".postcard").toContain(MARKUP);
  expect(await page.locator("img").count()).toBe(0);
});

it("prints each day with its sketch, and no controls", async () => {
  const page = await site.visit(`#/trips/${milan.id}`);
  await page.waitForSelector(".stop");
  await page.emulateMedia({ media: "print" });
  for (const day of [1, 2, 3]) expect(await page.locator(`#day-${day} .sketch svg`).first().isVisible()).toBe(true);
  expect(await page.locator(".dock:visible, .map:visible, .tools:visible, input:visible").count()).toBe(0);
  expect(await page.locator(".overview").innerText()).toContain(milan.plan.assumptions[0]);
});

describe("the booklet", () => {
  const open = async (trip) => {
    const page = await site.browser.newPage({ offline: true, viewport: { width: 360, height: 800 } });
    onTestFinished(() => page.close());
    await page.setContent((await exportTrip(trip, "html")).body);
    return page;
  };

  it("shows every part of a plan on a phone, with nothing to fetch", async () => {
    const page = await open(sampleTrip());
    const text = await page.locator("main").innerText();
    for (const phrase of EVERY_PART) expect(text).toContain(phrase);
    expect(await page.locator("[src], link, script").count()).toBe(0);
    await expectAccessible(page);
  });

  it("prints a day to a page", async () => {
    const pages = async (days) => {
      const page = await open({ ...milan, plan: { ...milan.plan, days } });
      return (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g).length;
    };
    const { days } = milan.plan;
    expect((await pages([...days, ...days])) - (await pages(days))).toBe(3);
  });

  it("keeps markup as text, and links only to the web", async () => {
    const page = await open(awkward);
    expect(await page.locator(".visit b").first().textContent()).toBe(AWKWARD_AS_TEXT);
    expect(await page.locator("img").count()).toBe(0);
    expect(await page.locator("a:not([href^='https://'], [href^='#'])").count()).toBe(0);
  });
});
