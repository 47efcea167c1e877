import { afterEach, describe, expect, test, vi } from "vitest";
import { eventsSearch } from "../../../../functions/tools/travel/events.ts";
import { holidaysList } from "../../../../functions/tools/travel/holidays.ts";
import { ticketmasterEvent } from "../../../support/made-up-replies.ts";
import { lacks, referenceJson } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

const milan = (start_date, end_date) => ({ city: "Milan", start_date, end_date, limit: 20 });

afterEach(() => vi.unstubAllEnvs());

test("offline, only the guide's recurring events that fall in the dates are listed", async () => {
  const context = await freshContext();
  expect((await eventsSearch(milan("2027-05-28", "2027-05-31"), context)).events).toMatchObject([
    { name: "Navigli antiques market", date: "2027-05-30", time: "09:00" },
  ]);
  expect((await eventsSearch(milan("2027-01-04", "2027-01-09"), context)).events).toMatchObject([
    { date: "2027-01-04", end_date: "2027-01-06", time: "09:00", end_time: "21:00", location: { latitude: 45.4645 } },
    { name: "Winter sales", date: "2027-01-05", end_date: "2027-01-09" },
  ]);
});

test("dates in the wrong order, or years apart, are refused", async () => {
  const context = await freshContext();
  await expect(eventsSearch(milan("2027-05-28", "2027-05-01"), context)).rejects.toThrow("before start_date");
  await expect(eventsSearch(milan("2027-05-28", "2037-05-01"), context)).rejects.toThrow("at most 366 days");
});

test("holidays are found across the new year, and each day of a long one is listed", async () => {
  const context = await freshContext();
  const dates = async (country_code, start_date, end_date) =>
    (await holidaysList({ country_code, start_date, end_date }, context)).holidays.map(({ date }) => date);
  expect(await dates("it", "2027-12-26", "2028-01-05")).toEqual(["2027-12-26", "2028-01-01"]);
  expect(await dates("TR", "2027-03-01", "2027-03-11")).toEqual(["2027-03-09", "2027-03-10", "2027-03-11"]);
  expect(await dates("ZZ", "2027-01-01", "2027-01-02")).toEqual([]);
});

describe("Ticketmaster", () => {
  async function search(ticketmaster, input) {
    vi.stubEnv("TICKETMASTER_API_KEY", "dummy");
    const server = await serviceServer({ ticketmaster });
    return { server, ...(await eventsSearch(input, await freshContext({ online: true }))) };
  }

  test.skipIf(lacks("replies"))(
    "the city's own days are asked for, paging is bounded, and an event is listed once",
    async () => {
      const body = referenceJson("replies/ticketmaster/event-search.json");
      const { server, events } = await search(() => ({ body }), milan("2016-03-05", "2016-03-06"));
      expect(events).toMatchObject([
        { date: "2016-03-06", time: null, tags: ["sport"], location: { latitude: 25.81260379 } },
      ]);
      expect(server.requests.map(({ url }) => url.searchParams.get("startDateTime"))).toEqual(
        Array(2).fill("2016-03-04T23:00:00Z"),
      );
    },
  );

  test("a cancelled concert is left out", async () => {
    const listed = [ticketmasterEvent("Off", "2027-07-27", "cancelled"), ticketmasterEvent("On", "2027-07-27")];
    const body = { _embedded: { events: listed }, page: { totalPages: 1 } };
    const { events } = await search(() => ({ body }), milan("2027-07-27", "2027-07-27"));
    expect(events.filter(({ source }) => source === "Ticketmaster")).toMatchObject([
      { name: "On", time: "20:30", tags: ["music"], location: { latitude: 45.48 } },
    ]);
  });

  test.skipIf(lacks("replies"))("a recorded concert is read", async () => {
    const body = { _embedded: { events: [referenceJson("replies/ticketmaster/event.json")] }, page: { totalPages: 1 } };
    const { events } = await search(() => ({ body }), milan("2016-07-27", "2016-07-27"));
    expect(events.filter(({ source }) => source === "Ticketmaster")).toMatchObject([
      { name: "Radiohead", time: "19:30" },
    ]);
  });

  test.each([
    [{ body: { page: { totalPages: 0 } } }, []],
    [{ status: 401, body: { fault: { faultstring: "Invalid ApiKey" } } }, [{ code: "events_unavailable" }]],
  ])("after %j the guide's events remain", async (reply, warnings) => {
    const result = await search(() => reply, milan("2027-05-28", "2027-05-31"));
    expect(result).toMatchObject({ events: [{ name: "Navigli antiques market" }], warnings });
  });
});
