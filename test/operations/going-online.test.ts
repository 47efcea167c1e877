import { PassThrough, Readable } from "node:stream";
import { afterEach, describe, expect, test, vi } from "vitest";
import { toolContext } from "../../functions/tools/context.ts";
import { OnlineChoice } from "../../local/runtime/online-choice.ts";
import { askToGoOnline } from "../../local/terminal/ask-online.ts";
import { needsOnline } from "../../shared/trip/online.ts";
import { removeHome, startTestLaptop, temporaryHome } from "../support/laptop.ts";
import { serviceServer, withoutPauses } from "../support/service-server.ts";

withoutPauses();

const CONTACT = "ana@example.org";
afterEach(() => vi.unstubAllEnvs());

test("nothing is asked until the page's button, then the contact is sent, and it can be undone", async (context) => {
  const services = await serviceServer();
  const laptop = await startTestLaptop({ online: undefined });
  context.onTestFinished(laptop.close);
  const put = async (wish) =>
    (
      await laptop.get("/online", {
        method: "PUT",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(wish),
      })
    ).json();

  expect([needsOnline(await laptop.plan("2 days in Ghent")), services.requests]).toEqual([true, []]);
  const state = await (await laptop.get("/online")).json();
  expect(state).toMatchObject({ online: false, can_change: true, has_contact: false });
  expect(state.cities).toContain("Milan");
  const names = state.services.map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(["Wikivoyage", "Open-Meteo", "Street maps"]));
  expect(names).not.toContain("Duffel");

  expect(await put({ online: true, contact: "a\r\nb: c" })).toMatchObject({ errors: [{ field: "contact" }] });
  expect(await put({ online: true, contact: CONTACT })).toMatchObject({ online: true, remembered: false });
  await laptop.tools.call("places_search", { city: "Ghent" }).catch(() => undefined);
  expect(services.to("wikivoyage")[0].headers["user-agent"]).toContain(CONTACT);

  // As `trip-planner online off` does, from another process.
  const environment = { ...process.env };
  const other = new OnlineChoice(laptop.home);
  other.set({ online: false });
  other.close();
  expect(process.env).toEqual(environment);
  await expect.poll(() => toolContext().online, { timeout: 30_000 }).toBe(false);
});

describe("at a terminal", () => {
  /** The choice in this run, and in the next one on the same home. */
  async function answering(typed, context) {
    const home = temporaryHome();
    context.onTestFinished(() => removeHome(home));
    const seen = () => [process.env.TRIP_ONLINE, process.env.TRIP_CONTACT].join(" ").trim();
    const choice = new OnlineChoice(home);
    choice.services = async () => [{ name: "Wikivoyage", host: "127.0.0.1" }];
    const output = new PassThrough();
    await askToGoOnline(choice, { input: Readable.from([typed]), output });
    expect(String(output.read())).toMatch(/Wikivoyage +127\.0\.0\.1/);
    const now = seen();
    choice.close();
    const next = new OnlineChoice(home);
    const later = seen();
    next.close();
    return [now, later];
  }

  test.for([
    ["\n", "false", "false"],
    ["", "false", "false"],
    ["maybe\n", "false", "false"],
    ["a\n", "false", "false"],
    ["Y\n\n", "true", "false"],
    [`yes\nnone of yours\n${CONTACT}\n`, `true ${CONTACT}`, "false"],
    [`always\n${CONTACT}\n`, `true ${CONTACT}`, `true ${CONTACT}`],
  ])("typing %j gives %s now and %s the next time", async ([typed, ...expected], context) => {
    expect(await answering(typed, context)).toEqual(expected);
  });

  test("the environment overrides what is remembered, and its contact is not asked for", async (context) => {
    vi.stubEnv("TRIP_ONLINE", "false");
    vi.stubEnv("TRIP_CONTACT", CONTACT);
    expect(await answering("a\n", context)).toEqual([`true ${CONTACT}`, `false ${CONTACT}`]);
  });
});
