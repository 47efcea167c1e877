import { readFileSync } from "node:fs";
import ICAL from "ical.js";
import { afterAll, beforeAll, expect, it } from "vitest";
import { ask, button, expectAccessible, holdWeather, type Site, shown, startSite } from "./site.ts";

let site: Site;
let milan: string;
beforeAll(async () => {
  site = await startSite();
  milan = `#/trips/${(await site.laptop.plan("3 days in Milan with a 600€ budget")).id}`;
});
afterAll(() => site.close());

it("shows each agent at work, then a plan that survives a reload and is listed", async () => {
  const page = await site.visit();
  const release = holdWeather();
  await ask(page, "2 days in Lisbon");
  await shown(page, ".agent.started").toContain("Weather");
  await shown(page, ".agent.finished").toContain("2 days in Lisbon, from");
  await shown(page, ".chips").toContain("2 travelers");
  release();
  await shown(page, ".cover h1").toBe("2 days in Lisbon");
  const stops = await page.locator(".stop h3").allInnerTexts();
  expect(stops.length).toBeGreaterThan(6);

  await page.reload();
  await shown(page, ".stop h3").toBe(String(stops));
  await page.getByRole("link", { name: "Your trips" }).click();
  await page.getByRole("link", { name: "2 days in Lisbon" }).click();
  await shown(page, ".stop h3").toBe(String(stops));
});

it("opens with the receipt, what was not kept first, and gives commitments and stations their time", async () => {
  const page = await site.visit();
  await ask(
    page,
    "2 days in Milan. We arrive by train at 10:00. I have a meeting on day 2 from 10 to 1. We must see Nowhere Hall.",
  );
  await shown(page, ".receipt > ul > li:first-child").toMatch(/Not possible.*Nowhere Hall/s);
  await shown(page, ".receipt .kept").toMatch(/meeting/i);
  await shown(page, "#day-2 .fixed").toMatch(/10:00\s+13:00\s+.*meeting/i);
  await shown(page, "#day-1 .fixed").toContain("Centrale");
  await expectAccessible(page);
});

it("changes ideas by a chip, and plans one with nothing derived sent back as stated", async () => {
  const page = await site.visit();
  await page.getByLabel("Describe your trip").fill("2 days of art in May");
  await button(page, "Just ideas").click();
  await page.getByRole("button", { name: "2 travelers assumed" }).click();
  await page.getByLabel("Adults").fill("6");
  await page.keyboard.press("Enter");
  await shown(page, ".cover h1 + p").toContain("6 travelers");
  expect(await page.getByLabel("Change this trip").isVisible()).toBe(true);
  const second = page.locator(".ideas button").nth(1);
  const city = (await second.innerText()).replace("Plan ", "");
  await second.click();
  await shown(page, ".cover h1").toBe(`2 days in ${city}`);
  await shown(page, ".cover h1 + p").toContain("May 2027");
  await shown(page, "#bookings").toContain("3 rooms");
  await shown(page, ".chip.assumed").toMatch(/From .* May/);
});

it("offers an example only while it would overwrite nothing typed", async () => {
  const page = await site.visit();
  const example = button(page, "A slow weekend in Lisbon, vegetarian");
  await example.click();
  expect(await page.getByLabel("Describe your trip").inputValue()).toBe("A slow weekend in Lisbon, vegetarian");
  await page.keyboard.type(" please");
  await example.waitFor({ state: "hidden" });
});

it("brings a card up to date when its trip is planned", async () => {
  const page = await site.visit();
  const release = holdWeather();
  await ask(page, "2 days in Vienna");
  await page.waitForSelector(".agent.started");
  await page.getByRole("link", { name: "Your trips" }).click();
  await shown(page, ".postcard:first-child").toMatch(/Planning/i);
  release();
  await shown(page, ".postcard:first-child").toMatch(/2027\s+2 days in Vienna\s+2 travelers · ~€/);
});

it("shows what it remembered about the traveler, and erases it", async () => {
  const page = await site.visit();
  await ask(page, "1 day in Rome. I am vegetarian.");
  await shown(page, ".cover h1").toBe("1 day in Rome");
  const user = await page.evaluate(() => localStorage.getItem("trip-planner.traveler"));
  const stored = () => expect.poll(async () => (await site.laptop.get(`/memories?user_id=${user}`)).text());
  await stored().toMatch(/vegetarian/i);
  await page.getByRole("link", { name: "Your trips" }).click();
  await shown(page, ".profile .chip").toMatch(/vegetarian/i);
  await ask(page, "1 day in Paris");
  await page
    .locator(".terms")
    .getByRole("button", { name: /Forget.*vegetarian/i })
    .click();
  await shown(page, ".terms").toContain("forgotten");
  await stored().not.toMatch(/vegetarian/i);
});

it("asks once for the token, again if it is wrong, and exports with it", async () => {
  site.gateway.token = "secret";
  const page = await site.visit();
  const unlock = async (token) => {
    await page.getByLabel("Access token").fill(token);
    await page.keyboard.press("Enter");
  };
  await unlock("wrong");
  await shown(page, "dialog").toContain("That token was refused");
  await expectAccessible(page);
  await unlock("secret");
  await shown(page).toContain("Your trips");

  await page.goto(page.url() + milan);
  await page.reload();
  await button(page, "Take it with you").click();
  const files = new Map();
  for (const name of ["Booklet", "Calendar", "GPX", "KML", "Markdown"]) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    files.set(file.suggestedFilename(), readFileSync(await file.path(), "utf8"));
  }
  expect([...files.keys()]).toEqual(["html", "ics", "gpx", "kml", "md"].map((end) => `3 days in Milan.${end}`));
  for (const text of files.values()) expect(text).toContain("The Last Supper");
  const calendar = new ICAL.Component(ICAL.parse(files.get("3 days in Milan.ics")));
  expect(calendar.getAllSubcomponents("vevent").length).toBeGreaterThan(await page.locator(".stop").count());
});

it.each([
  ["40 days in Rome", "at most 30 days"],
  ["flurb zzqx wibble", "days in"],
])("refuses %s with a reason, and keeps the words to mend", async (message, reason) => {
  const page = await site.visit();
  await ask(page, message);
  await shown(page, "[role=alert]").toContain(reason);
  expect(await page.getByLabel("Describe your trip").inputValue()).toBe(message);
  await expectAccessible(page);
});

it("explains an address that names no trip", async () => {
  await shown(await site.visit("#/trips/NONE")).toContain("There is no trip NONE");
});

it("shows a partial plan with what it lacks", async () => {
  const page = await site.visit();
  await ask(page, "1 day in Milan", { weather: { type: "error" } });
  await shown(page).toMatch(/Missing from this plan\s+Weather/);
  expect(await page.locator(".stop").count()).toBeGreaterThan(3);
});

it("says that the connection dropped, and resumes where it was", async () => {
  const page = await site.visit();
  const release = holdWeather();
  await ask(page, "1 day in Lisbon");
  await shown(page, ".agent.started").toContain("Weather");
  site.cutOff();
  await shown(page).toContain("The connection was lost");
  const resumed = page.waitForRequest((request) => Number(request.headers()["last-event-id"]) > 0);
  site.gateway.down = false;
  await resumed;
  release();
  await shown(page, ".cover h1").toBe("1 day in Lisbon");
  await shown(page).not.toContain("The connection was lost");
});

it("keeps the words of a request that could not be sent", async () => {
  const page = await site.visit();
  await shown(page).toContain("Your trips");
  site.cutOff();
  await ask(page, "1 day in Paris");
  await shown(page, "[role=alert]").toContain("cannot be reached");
  expect(await page.getByLabel("Describe your trip").inputValue()).toBe("1 day in Paris");
});

it("reaches the plan by polling when the stream is blocked", async () => {
  const page = await site.visit("", {}, (page) => page.route("**/events", (route) => route.abort()));
  const release = holdWeather();
  await ask(page, "1 day in Milan");
  await page.waitForSelector(".planning");
  release();
  await shown(page, ".cover h1").toBe("1 day in Milan");
});

it("stops a trip that is being planned, and deletes it", async () => {
  const page = await site.visit();
  holdWeather();
  await ask(page, "2 days in Paris");
  await shown(page, ".agent.started").toContain("Weather");
  await button(page, "Stop planning").click();
  await shown(page, "h1").toBe("Planning was stopped");
  const id = page.url().split("/").at(-1);
  await page.getByRole("link", { name: "Your trips" }).click();
  await button(page, "Delete 2 days in Paris").first().click();
  await expect.poll(async () => (await site.laptop.get(`/trips/${id}`)).status).toBe(404);
});
