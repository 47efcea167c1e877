import { afterAll, beforeAll, expect, it } from "vitest";
import { button, expectAccessible, PHONE, type Site, say, shown, sightsOf, startSite } from "./site.ts";

const ROME = "3 days in Rome from 16 March, relaxed pace";
/** It is always open, so it can be dragged anywhere. */
const FOUNTAIN = "Trevi Fountain";

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

const sights = (page, day) => expect.poll(() => sightsOf(page, day));
const card = (page, name) => page.locator(".stop", { has: page.getByRole("heading", { name, exact: true }) });
const top = async (locator) => Math.round((await locator.boundingBox()).y);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The bodies that the page has sent to POST /trips. */
function submissions(page) {
  const bodies = [];
  page.on(
    "request",
    (request) => request.method() === "POST" && request.url().endsWith("/trips") && bodies.push(request.postDataJSON()),
  );
  return bodies;
}

it("drags a stop within its day by mouse, stays where it was scrolled, and marks what moved", async () => {
  const { page } = await site.open(`${ROME}. ${FOUNTAIN} on day 2 at 3pm.`, {
    viewport: { width: 1280, height: 1800 },
  });
  const sent = submissions(page);
  await button(page, /^2 · Rome/).click();
  const [others, [first], scrolled] = [
    await sightsOf(page, 1),
    await sightsOf(page, 2),
    await top(page.locator("#day-2")),
  ];
  const from = await middleOf(button(page, `Move ${FOUNTAIN}`));
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 100, (await top(card(page, first))) + 10, { steps: 4 });
  await shown(page, ".drop-before h3").toBe(first);
  await page.mouse.up();

  await shown(page, ".moved h3").toContain(FOUNTAIN);
  expect((await sightsOf(page, 2))[0]).toBe(FOUNTAIN);
  expect(await card(page, FOUNTAIN).innerText()).toContain("Was 15:00");
  expect(await sightsOf(page, 1)).toEqual(others);
  expect(Math.abs((await top(page.locator("#day-2"))) - scrolled)).toBeLessThanOrEqual(1);
  expect(sent.map(({ message, wishes }) => [message, wishes.at(-1).kind])).toEqual([[undefined, "order"]]);
});

it("drags a stop to another day's tab by touch", async () => {
  const { page } = await site.open(`${ROME}. ${FOUNTAIN} on day 1.`, PHONE);
  const grip = button(page, `Move ${FOUNTAIN}`);
  await grip.evaluate((element) => element.scrollIntoView({ block: "center" }));
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", await middleOf(grip));
  await touch("touchMove", await middleOf(button(page, /^2 · Rome/)));
  await page.waitForSelector(".drop-on");
  await touch("touchEnd");
  await sights(page, 2).toContain(FOUNTAIN);
  expect(await card(page, FOUNTAIN).innerText()).toContain("From day 1");
  await expectAccessible(page);
});

it("moves a stop to another day by keyboard, and keeps the focus on it", async () => {
  const { page } = await site.open(`${ROME}. ${FOUNTAIN} on day 1.`);
  await button(page, `Move ${FOUNTAIN}`).press("Enter");
  await page.keyboard.press("ArrowRight");
  await shown(page, ".drag-status").toContain("Day 2, before");
  await page.keyboard.press("Enter");
  await sights(page, 2).toContain(FOUNTAIN);
  await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toBe(`Move ${FOUNTAIN}`);
});

it("sets a stop's length, and says in its sheet why a time cannot be had", async () => {
  const { page } = await site.open(`${ROME}. We must see the Colosseum.`);
  await button(page, "Time of Colosseum").click();
  await page.getByLabel("Minutes there").fill("150");
  await page.keyboard.press("Enter");
  await expect.poll(() => card(page, "Colosseum").innerText()).toContain("2 h 30");
  await page.locator("dialog").waitFor({ state: "detached" });

  await button(page, "Time of Colosseum").click();
  await page.getByLabel("Starts at").fill("03:00");
  await page.keyboard.press("Enter");
  await shown(page, "dialog [role=alert]").toMatch(/open from/);
  await page.keyboard.press("Escape");
  await shown(page, ".receipt").not.toContain("03:00");
});

it("chooses another sight, restaurant and hotel, each listed with its minutes and money", async () => {
  const { page } = await site.open(ROME, PHONE);
  const choose = async (control) => {
    await button(page, control).click();
    await shown(page, "dialog li:first-child .figures").toMatch(/travel.* · ([+−]€\d+|no extra cost)/);
    await expectAccessible(page);
    const name = await page.locator("dialog .option b").first().innerText();
    await page.locator("dialog .option").first().click();
    await page.locator("dialog").waitFor({ state: "detached" });
    return name;
  };
  const replaced = (await sightsOf(page, 2)).at(-1);
  const sight = await choose(`Swap ${replaced}`);
  await sights(page, 2).toContain(sight);
  expect(await page.locator(".visit h3").allInnerTexts()).not.toContain(replaced);
  const restaurant = await choose("Swap dinner on day 1");
  await shown(page, "#day-1 .meal h3").toContain(`Dinner at ${restaurant}`);
  const hotel = await choose("Stay somewhere else in Rome");
  await shown(page, "#bookings").toContain(hotel);
  await shown(page, "#day-1 .meal h3").toContain(restaurant);
});

it("removes a stop, finds it by a search, and adds it to another day", async () => {
  const { page } = await site.open(`${ROME}. We must see the ${FOUNTAIN}.`);
  await button(page, "Remove Trevi Fountain").click();
  await shown(page, ".visit h3").not.toContain("Trevi Fountain");
  await button(page, "Add a place to day 3").click();
  await page.getByLabel("Search the city's sights").fill("trevi");
  await button(page, /^Trevi Fountain/).click();
  await sights(page, 3).toContain("Trevi Fountain");
});

it("adds a commitment, and drops it from the receipt", async () => {
  const { page } = await site.open(ROME);
  await button(page, "Add a commitment to day 2").click();
  await page.getByLabel("What for").fill("Dentist");
  await page.getByLabel("From", { exact: true }).fill("15:00");
  await page.getByLabel("Until").fill("16:30");
  await button(page, "Add").click();
  await shown(page, "#day-2 .fixed").toMatch(/15:00\s+16:30\s+Dentist/);
  await button(page, /^Drop the wish: .*Dentist/).click();
  await shown(page, "#day-2, .receipt").not.toContain("Dentist");
});

it("changes children, currency and the budget by chips, and refuses a past date beside its field", async () => {
  const { page } = await site.open("2 days in Milan with a 900€ budget");
  const correct = async (chip, fill) => {
    await page.locator(".terms").getByRole("button", { name: chip }).click();
    await fill();
    await button(page, "Plan again").click();
  };
  await correct("2 travelers", () => page.getByLabel("Children").fill("1"));
  await shown(page, ".cover h1 + p").toContain("2 adults, 1 child");
  await correct("€900", async () => {
    await page.getByLabel("empty for no budget").fill("");
    await page.getByLabel("Currency").selectOption("USD");
  });
  await shown(page, ".cover h1 + p").toMatch(/~\$[\d,]+$/);
  await correct(/^From .* assumed/, () => page.getByLabel("Start date").fill("2020-01-01"));
  await shown(page, "dialog [role=alert]").toMatch(/past/);
  await shown(page, "dialog [role=alert]").not.toMatch(/_|wishes\./);
  await expectAccessible(page);
});

it("applies follow-ups sent without waiting, and answers a question beside the box", async () => {
  const { page } = await site.open("2 days in Milan");
  await say(page, "add a day");
  await say(page, "we are vegetarian");
  await shown(page, ".receipt").toMatch(/vegetarian/i);
  await shown(page, ".cover h1").toBe("3 days in Milan");
  const stops = String(await page.locator(".stop h3").allInnerTexts());
  await say(page, "what does it come to?");
  await shown(page, ".news").toMatch(/€/);
  await shown(page, ".note.question").toMatch(/what does it come to\?.*€/s);
  await shown(page, ".stop h3").toBe(stops);
});

it("undoes across a reload, redoes, lists one card, and deletes every version", async () => {
  const { page, trip } = await site.open("2 days in Prague");
  const stops = String(await page.locator(".stop h3").allInnerTexts());
  await say(page, "add a day");
  await shown(page, ".cover h1").toBe("3 days in Prague");
  const second = page.url().split("/").at(-1);
  await button(page, "Undo").click();
  await shown(page, ".cover h1").toBe("2 days in Prague");
  await page.reload();
  await shown(page, ".stop h3").toBe(stops);
  await button(page, "Redo").click();
  await shown(page, ".cover h1").toBe("3 days in Prague");
  await button(page, "2 versions").click();
  await shown(page, "dialog li").toMatch(/Version 2.*Current.*add a day.*Version 1/s);
  await page.keyboard.press("Escape");

  await page.getByRole("link", { name: "Your trips" }).click();
  await page.getByLabel("Search your trips").fill("prague");
  await shown(page, ".postcard h3").toBe("3 days in Prague");
  await button(page, "Delete 3 days in Prague").click();
  await shown(page).toContain("No trip matches");
  for (const id of [trip.id, second]) expect((await site.laptop.get(`/trips/${id}`)).status).toBe(404);
});
