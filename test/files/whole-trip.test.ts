import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { readFiles } from "../../shared/files/read-files.ts";
import { eventsIn, imported } from "../export/calendar-program.ts";
import { startTestLaptop, TODAY } from "../support/laptop.ts";
import { CODE, calendar, flight, given, hotel, PASSENGER, page, table, ticket, train } from "./confirmations.ts";

let laptop;
beforeAll(async () => {
  laptop = await startTestLaptop();
});
afterAll(() => laptop.close());

async function planned(message, contents, fields = {}) {
  const { wishes, places } = await readFiles(given(...contents), TODAY);
  const trip = await laptop.plan(message, {
    wishes: wishes.length > 0 ? wishes : undefined,
    places: places.length > 0 ? places : undefined,
    ...fields,
  });
  expect(trip.error).toBeUndefined();
  return trip;
}
const withList = async (message, ...rows) => (await planned(message, [rows.join("\n")])).plan;

const visitsOf = (...days) => days.flatMap(({ events }) => events.filter(({ event_type }) => event_type === "visit"));
const namesOf = (...days) => visitsOf(...days).map(({ place }) => place.name);
const visitTo = (plan, name) => visitsOf(...plan.days).find(({ place }) => place.name === name);
const minutesOf = ({ start_time, end_time }) => (Date.parse(end_time) - Date.parse(start_time)) / 60_000;
const pins = (count, latitude, longitude, step) =>
  Array.from(
    { length: count },
    (_, at) => `Pin ${at + 1},${latitude + step * (at % 7)},${longitude + step * Math.floor(at / 7)}`,
  );

describe("a list of places", () => {
  test("has a price in dollars converted, and not read as yen", async () => {
    const plan = await withList("1 day in Tokyo on 12 May, solo", "name,lat,lon,price", "Ink class,35.681,139.762,$30");
    const inYen = visitTo(plan, "Ink class").cost * (plan.budget.currency === "JPY" ? 1 : 150);
    expect(inYen).toBeGreaterThan(3000);
    expect(inYen).toBeLessThan(7000);
  });

  test("has a summer closure, daylight hours and a closed row each taken as meant", async () => {
    const plan = await withList(
      "2 days in Rome from 13 January",
      "name,lat,lon,hours",
      "Winter atelier,41.901,12.481,Jul-Aug off",
      "Lemon garden,41.897,12.477,dawn-dusk",
      "Shut foundry,41.9,12.478,closed",
    );
    expect(namesOf(...plan.days)).toContain("Winter atelier");
    expect(visitTo(plan, "Lemon garden").place.opening_hours[0].close_time).toMatch(/^17:/);
    expect(namesOf(...plan.days)).not.toContain("Shut foundry");
    expect(JSON.stringify([plan.warnings, plan.unscheduled_places])).toMatch(/Shut foundry.*closed/);
  });

  test("has a renamed pin taken for the guide's sight, with its hours, and visited once", async () => {
    const rows = ["name,lat,lon", "Colosseum ticket gate,41.8904,12.4918", "Fontana Trevy,41.9010,12.4832"];
    const plan = await withList("2 days in Rome from 11 May", ...rows);
    expect(
      namesOf(...plan.days)
        .filter((name) => /colosse|trev/i.test(name))
        .sort(),
    ).toEqual(["Colosseum", "Trevi Fountain"]);
    expect(visitTo(plan, "Colosseum").place.opening_hours).not.toEqual([]);
  });

  test("has its hotel as the start and the end of the days, and its restaurant as a meal", async () => {
    const rows = ["name,lat,lon,category", "Nonna's place,41.872,12.482,hotel", "Da Ugo,41.897,12.476,restaurant"];
    const plan = await withList("2 days in Rome from 11 May", ...rows);
    const home = { latitude: 41.872, longitude: 12.482 };
    const [first, second] = plan.days.map(({ events }) => events.filter(({ event_type }) => event_type === "travel"));
    expect([first[0].origin, first.at(-1).destination, second[0].origin]).toEqual([home, home, home]);
    expect(plan.days.flatMap(({ events }) => events.map(({ restaurant }) => restaurant?.name))).toContain("Da Ugo");
  });

  test("with Day and Activity columns has its days kept, and its bad row in the receipt", async () => {
    const rows = ["2,Rome,Aunt's studio,41.88,12.49", "1,Rome,Pantheon,,", "1,Rome,Nowhere,418,12"];
    const plan = await withList("2 days in Rome from 11 May", "Day,City,Activity,Lat,Long", ...rows);
    expect(namesOf(plan.days[0])).toContain("Pantheon");
    expect(namesOf(plan.days[1])).toContain("Aunt's studio");
    expect(namesOf(...plan.days).filter((name) => name === "Aunt's studio")).toHaveLength(1);
    expect(plan.wishes.filter(({ from }) => from === "file")).toMatchObject([
      { status: "kept" },
      { status: "kept" },
      { status: "not_possible", summary: expect.stringContaining("row 4"), note: expect.stringContaining("latitude") },
    ]);
  });

  test("of 41 pins leads the plan, and those that do not fit are named", async () => {
    const plan = await withList("2 days in Berlin from 11 May", "name,lat,lon", ...pins(41, 52.501, 13.362, 0.006));
    const own = namesOf(...plan.days).filter((name) => name.startsWith("Pin "));
    expect(own.length).toBeGreaterThan(namesOf(...plan.days).length / 2);
    const leftOut = plan.unscheduled_places.filter(({ name }) => name.startsWith("Pin "));
    expect(own.length + leftOut.length).toBe(41);
  });

  test("of 60 pins in a town with no guide fills the days", async () => {
    const plan = await withList("2 days in Tbilisi from 11 May", "name,lat,lon", ...pins(60, 41.689, 44.796, 0.002));
    for (const day of plan.days) {
      const idle = day.events.filter(({ kind }) => kind === "free_time").map(minutesOf);
      expect(visitsOf(day).length).toBeGreaterThan(6);
      expect(Math.max(0, ...idle)).toBeLessThan(120);
    }
  });
});

describe("bookings alone", () => {
  const FILES = [
    page(
      flight("LHR", "FCO", "2027-05-10T07:30", "2027-05-10T11:05"),
      flight("VCE", "LGW", "2027-05-15T17:00", "2027-05-15T18:15"),
    ),
    page(train("Roma Termini", "Firenze S.M.N.", "2027-05-12T15:35", "2027-05-12T17:11")),
    page(train("Firenze S.M.N.", "Venezia Santa Lucia", "2027-05-14T09:20", "2027-05-14T11:34")),
    page(
      hotel("Casa Gialla", "Rome", "2027-05-10", "2027-05-12"),
      hotel("Ca' Blu", "Venice", "2027-05-14", "2027-05-15"),
    ),
    page(
      table("Da Ugo", "Rome", "2027-05-11T20:30"),
      ticket("Timed entry", "Uffizi Gallery", "Florence", "2027-05-13T10:15"),
    ),
    calendar(
      "SUMMARY:Review|DTSTART:20270511T080000Z|DTEND:20270511T100000Z",
      "SUMMARY:Dentist|DTSTART:20270701T080000",
    ),
  ];
  let trip;
  beforeAll(async () => {
    trip = await planned(undefined, FILES);
  });
  const exported = async (id) => (await laptop.get(`/trips/${id}?format=ics`)).text();
  const startingAt = (time) =>
    trip.plan.days.flatMap(({ events }) => events).find(({ start_time }) => start_time.startsWith(`2027-05-${time}`));

  test("give the route and the dates, and each is in the timetable at its local time", () => {
    expect(trip.plan.days.map(({ city }) => city).join()).toBe("Rome,Rome,Rome,Florence,Venice,Venice");
    expect(startingAt("10T11:05")).toMatchObject({ kind: "airport" });
    expect(startingAt("11T10:00")).toMatchObject({
      kind: "commitment",
      description: expect.stringContaining("Review"),
    });
    expect(startingAt("11T20:30")).toMatchObject({ meal_slot: "dinner" });
    expect(startingAt("12T15:35")).toMatchObject({ transport_mode: "train" });
    expect(startingAt("13T10:15").place.name).toContain("Uffizi");
    expect(startingAt("14T09:20")).toMatchObject({ transport_mode: "train" });
    expect(trip.plan.days.at(-1).events.at(-1).end_time).toMatch(/^2027-05-15T17:00/);
  });

  test("count as paid", () => {
    const { budget, lodging } = trip.plan;
    expect(lodging).toMatchObject([
      { name: "Casa Gialla", total: 0 },
      { city: "Florence" },
      { name: "Ca' Blu", total: 0 },
    ]);
    expect(budget.lines.find(({ category }) => category === "flights")?.amount ?? 0).toBe(0);
    for (const time of ["12T15:35", "13T10:15"]) expect(startingAt(time).cost ?? 0).toBe(0);
  });

  test("are each in the receipt, with what lies outside the trip, and with no name or code anywhere", async () => {
    const unmet = trip.plan.wishes.filter(({ status, replaced_by }) => replaced_by || status.startsWith("not_"));
    expect(unmet).toMatchObject([{ summary: expect.stringContaining("Dentist"), status: "not_possible" }]);
    expect(JSON.stringify([trip, await laptop.events(trip.id)])).not.toMatch(new RegExp(`${CODE}|${PASSENGER}`));
  });

  test("make a calendar that holds both flights at their booked times", async () => {
    const flights = eventsIn(await exported(trip.id)).filter(({ summary }) => summary.startsWith("Flight"));
    expect(flights.map(({ start, end }) => [start, end])).toEqual([
      ["2027-05-10T06:30:00Z", "2027-05-10T09:05:00Z"],
      ["2027-05-15T15:00:00Z", "2027-05-15T17:15:00Z"],
    ]);
  });

  test("hold through a change, whose calendar leaves exactly the later plan, as does the undo's", async () => {
    const before = await exported(trip.id);
    const [name] = namesOf(trip.plan.days[1]);
    const later = await laptop.plan(undefined, { revises: trip.id, wishes: [{ kind: "skip", what: { name } }] });
    expect(later.plan.days.slice(2)).toEqual(trip.plan.days.slice(2));
    const after = await exported(later.id);
    expect(imported(before, after)).toEqual(imported(after));
    expect(imported(before, after).map(({ summary }) => summary)).not.toContain(name);

    await laptop.post(`/trips/${trip.id}/restore`);
    expect(imported(before, after, await exported(trip.id))).toEqual(imported(before));
  });
});
