import { afterAll, beforeAll, expect, it } from "vitest";
import { ask, button, expectAccessible, PHONE, type Site, say, shown, sightsOf, startSite } from "./site.ts";

let site: Site;
beforeAll(async () => {
  site = await startSite();
  await site.laptop.plan("1 day in Paris", { user_id: "ana" });
  await site.laptop.plan("1 day in Rome", { user_id: "ben" });
  await site.laptop.plan("1 day in Milan");
});
afterAll(() => site.close());

it("lists a traveler's own trips and those with no owner, under a name as soon as it is typed", async () => {
  const page = await site.visit();
  await shown(page, ".postcard h3").toBe("1 day in Milan");
  await page.getByLabel("Planning as").fill("ana");
  await shown(page, ".postcard h3").toBe("1 day in Milan,1 day in Paris");
  await ask(page, "1 day in Lisbon");
  await shown(page, ".cover h1").toBe("1 day in Lisbon");
  const trip = await (await site.laptop.get(`/trips/${page.url().split("/").at(-1)}`)).json();
  expect(trip.user_id).toBe("ana");
});

it("signs a browser in by an invitation, keeps the token out of the address, and tells when it is revoked", async () => {
  const { url, token } = await (await site.laptop.post("/travelers", { user_id: "ben" })).json();
  const page = await site.visit(new URL(url).hash);
  await shown(page, ".profile").toContain("Signed in as ben");
  await shown(page, ".postcard h3").toBe("1 day in Rome");
  expect(page.url()).not.toContain(token);
  await site.laptop.get("/travelers/ben/tokens", { method: "DELETE" });
  await page.reload();
  await shown(page, "dialog").toContain("That token was refused");
});

it("opens a view link and an edit link in other browsers, shows each change to all, and revokes them", async () => {
  const owner = await site.visit();
  await ask(owner, "2 days in Vienna. I am vegetarian.");
  await button(owner, "Share").click();
  const linkTo = async (role) => {
    await button(owner, `Link to ${role}`).click();
    return new URL(await owner.getByLabel(`Link to ${role}, shown only now`).inputValue()).hash;
  };
  const links = [await linkTo("view"), await linkTo("change")];
  await expectAccessible(owner);
  await owner.keyboard.press("Escape");
  const [viewer, companion] = [await site.visit(links[0], PHONE), await site.visit(links[1])];

  await shown(viewer, ".cover").toContain("Shared with you, to view");
  expect(await viewer.locator(".grip, .follow-up, .add, .drop, button.chip").count()).toBe(0);
  await shown(viewer).not.toContain("I am vegetarian");
  expect(viewer.url()).not.toContain(links[0].split("/").at(-1));
  await expectAccessible(viewer);

  await companion.waitForSelector(".stop");
  const [removed] = await sightsOf(companion, 1);
  await Promise.all([button(companion, `Remove ${removed}`).click(), say(owner, "add a day")]);
  for (const page of [owner, companion, viewer]) {
    await shown(page, ".cover h1").toBe("3 days in Vienna");
    await expect.poll(() => page.locator(".visit h3").allInnerTexts()).not.toContain(removed);
  }
  await companion.reload();
  await shown(companion, ".cover h1").toBe("3 days in Vienna");

  await button(owner, "Share").click();
  for (const [role, page] of [
    ["view", viewer],
    ["change", companion],
  ]) {
    await button(owner, `Revoke the link to ${role}`).click();
    await shown(page).toContain("This link no longer works");
    expect(await page.evaluate(async () => (await (await caches.open("trip-planner.trips")).keys()).length)).toBe(0);
  }
});
