import { once } from "node:events";
import { existsSync, rmSync } from "node:fs";
import { createServer, request as forward } from "node:http";
import type { AddressInfo } from "node:net";
import { delimiter, join } from "node:path";
import axe from "axe-core";
import { type BrowserContextOptions, chromium, type Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { buildWeb } from "../../scripts/build-web.ts";
import { startTestLaptop, temporaryHome } from "../support/laptop.ts";

export type Site = Awaited<ReturnType<typeof startSite>>;

const STAGE = "/stage";
/** Nothing here measures speed, so only what never happens should time out. */
const PATIENCE_MS = 120_000;

let weatherHeld: Promise<void> | undefined;

async function intercept(name, event, proceed) {
  if (name === "tools" && event.body.includes('"name":"weather_forecast"')) await weatherHeld;
  return proceed();
}

function launchChromium() {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((at) => join(at, name)),
  );
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("The browser tests need Chromium on PATH, or its path in CHROMIUM_PATH.");
  return chromium.launch({ executablePath, timeout: PATIENCE_MS, args: ["--disable-gpu", "--disable-quic"] });
}

/** The product behind a gateway of the test's own, which has a stage path, may want a token, and can be cut off. */
export async function startSite() {
  const folder = temporaryHome();
  await buildWeb(folder);
  const [laptop, browser] = await Promise.all([
    startTestLaptop({ env: { TRIP_PAGE_DIR: folder }, intercept }),
    launchChromium(),
  ]);
  const gateway = { token: "", down: false };
  const server = createServer(({ url = "", method, headers: { authorization, ...headers } }, response) => {
    if (!url.startsWith(`${STAGE}/`)) return response.writeHead(403).end();
    const path = url.slice(STAGE.length);
    const isOperator = authorization === `Bearer ${gateway.token}`;
    if (gateway.token && !isOperator && !/^\/(assets\/|$)/.test(path)) return response.writeHead(401).end();
    if (authorization && !isOperator) headers.authorization = authorization;
    const onward = forward(laptop.url + path, { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    response.req.pipe(onward.on("error", () => response.destroy()));
    response.on("close", () => onward.destroy());
  }).listen(0, "127.0.0.1");
  server.on("connection", (socket) => gateway.down && socket.destroy());
  await once(server, "listening");
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    laptop,
    browser,
    gateway,
    origin,
    cutOff() {
      gateway.down = true;
      server.closeAllConnections();
    },

    /** A fresh visitor. The test fails if the page throws, breaks its policy, runs an alert or asks another host. */
    async visit(hash = "", options: BrowserContextOptions = {}, prepare?: (page: Page) => Promise<unknown>) {
      const page = await browser.newPage({
        viewport: { width: 1280, height: 900 },
        serviceWorkers: "block",
        ...options,
      });
      page.setDefaultTimeout(PATIENCE_MS);
      const faults: string[] = [];
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
      page.on("request", (request) => request.url().includes(`${origin}/`) || faults.push(request.url()));
      page.on("dialog", (dialog) => {
        if (dialog.type() !== "confirm") faults.push(`${dialog.type()} ran`);
        return dialog.accept();
      });
      onTestFinished(async ({ task }) => {
        if (task.result?.state === "fail") {
          const parts = page.locator(".receipt, .dock, .failure, .unplanned, .planning");
          console.warn("The page said:", await parts.allInnerTexts());
        }
        await page.close();
        Object.assign(gateway, { token: "", down: false });
        expect(faults).toEqual([]);
      });
      await prepare?.(page);
      await page.goto(`${origin}${STAGE}/${hash}`);
      return page;
    },

    /** A new trip with no owner, open in a fresh browser. */
    async open(message: string, options: BrowserContextOptions = {}, prepare?: (page: Page) => Promise<unknown>) {
      const trip = await laptop.plan(message);
      const page = await this.visit(`#/trips/${trip.id}`, options, prepare);
      await page.waitForSelector(".stop");
      return { trip, page };
    },

    async close() {
      await browser.close();
      server.closeAllConnections();
      server.close();
      await laptop.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

export const sightsOf = (page: Page, day: number) => page.locator(`#day-${day} .visit h3`).allInnerTexts();

/** Types a follow-up and sends it. */
export async function say(page: Page, message: string) {
  await page.getByLabel("Change this trip").fill(message);
  await page.keyboard.press("Enter");
}

export const shown = (page: Page, selector = "main") =>
  expect.poll(() => page.locator(selector).allInnerTexts().then(String));

/** Keeps each trip at work on its weather, until the function returned is called or the test ends. */
export function holdWeather() {
  let release = () => {};
  weatherHeld = new Promise<void>((resolve) => {
    release = resolve;
  });
  onTestFinished(() => release());
  return release;
}

/** Types a request and sends it. `fault` is added on its way to the server. */
export async function ask(page: Page, message: string, fault?: object) {
  if (fault) {
    const add = (route) => route.continue({ postData: { ...route.request().postDataJSON(), fault } });
    await page.route(
      (url) => url.pathname.endsWith("/trips"),
      (route) => (route.request().method() === "POST" ? add(route) : route.continue()),
    );
  }
  await page.getByLabel("Describe your trip").fill(message);
  await page.keyboard.press("Enter");
}

/** Answers for the trip with this one, whatever the server holds. */
export const serving = (trip: { id: string }) => (page: Page) =>
  page.route(`**/trips/${trip.id}{,/*}`, (route) => {
    const part = route.request().url().split("/").at(-1);
    if (part === "events") return route.fulfill({ status: 404 });
    return route.fulfill({ json: part === trip.id ? trip : { current: trip.id, pending: [], versions: [] } });
  });

export async function expectAccessible(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}
