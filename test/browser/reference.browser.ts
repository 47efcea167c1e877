import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { type Site, startSite } from "./site.ts";

let site: Site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site.close());

test("the API reference draws its routes with nothing from elsewhere", async () => {
  const page = await site.browser.newPage();
  onTestFinished(() => page.close());
  page.setDefaultTimeout(0);
  const asked: string[] = [];
  await page.route("**", (route) => {
    const { origin } = new URL(route.request().url());
    asked.push(origin);
    return origin === site.laptop.url ? route.continue() : route.abort();
  });
  await page.goto(`${site.laptop.url}/docs`);
  await page.getByText("Make this version the current one").first().click();
  await page.getByText("Of any version").first().waitFor();
  expect(new Set(asked)).toEqual(new Set([site.laptop.url]));
});
