import { expect, test } from "vitest";
import { fitBookings } from "../../shared/files/bookings/fit-bookings.ts";
import { readFiles } from "../../shared/files/read-files.ts";
import { Wish } from "../../shared/wishes/wish.ts";
import { calendar, flight, given, hotel, page, ticket, train } from "./confirmations.ts";

const TODAY = "2027-01-11";
const THERE = flight("LHR", "FCO", "2027-05-10T07:30", "2027-05-10T11:05");
const HOME = flight("FCO", "LHR", "2027-05-13T18:00", "2027-05-13T19:40");
const trip = (city, rest = {}) => ({ kind: "trip", stays: [{ name: city }], ...rest });

function line({ kind, leg, day, from_city, to_city, stays, start_date, days, meaning, reply, city, when }) {
  const words = {
    trip: [stays?.map((stay) => stay.name + (stay.days ?? "")).join(), start_date, days],
    journey: [leg, from_city, to_city, day],
    other: [meaning, reply],
  }[kind] ?? [city, ...(when?.days ?? []), when?.start];
  return [kind, ...words].filter(Boolean).join(" ");
}

async function fitFiles(typed, ...contents) {
  const { wishes } = await readFiles(given(...contents), TODAY);
  const fitted = Wish.array().parse(await fitBookings([...typed, ...wishes], { today: TODAY }));
  return fitted.filter(({ from }) => from);
}
const lines = async (...all) => (await fitFiles(...all)).map(line);

test("flights in two files are the way there and home, and give the city and the dates", async () => {
  expect(await lines([], page(HOME), page(THERE))).toEqual([
    "trip Rome 2027-05-10 4",
    "journey in London Rome 2027-05-10",
    "journey out Rome London 2027-05-13",
  ]);
});

test("one flight is the way there or the way home, as the request has it", async () => {
  expect(await lines([trip("Rome", { days: 3 })], page(THERE))).toEqual([
    "trip 2027-05-10",
    "journey in London Rome 2027-05-10",
  ]);
  expect(await lines([trip("London", { days: 3 })], page(THERE))).toEqual([
    "trip 2027-05-08",
    "journey out London Rome 2027-05-10",
  ]);
});

test("a connection is one journey, which arrives on the day that it lands", async () => {
  const flights = page(
    flight("SEA", "JFK", "2027-05-09T08:00", "2027-05-09T16:30", "1"),
    flight("JFK", "PSA", "2027-05-09T19:00", "2027-05-10T09:30", "2"),
  );
  expect((await fitFiles([trip("Florence")], flights)).at(-1)).toMatchObject({
    ...{ leg: "in", from_city: "Seattle", to_city: "Florence", service: "ZZ 1, ZZ 2" },
    ...{ day: "2027-05-10", arrives: "09:30", minutes: 990, terminal: { name: expect.stringContaining("PSA") } },
  });
});

test("a stop in the city that was asked for is a layover, and no connection", async () => {
  const onward = flight("FCO", "ATH", "2027-05-10T21:00", "2027-05-11T00:05");
  expect(await lines([trip("Rome")], page(THERE, onward))).toEqual([
    "trip 2027-05-10 1",
    "journey in London Rome 2027-05-10",
    "journey out Rome Athens 2027-05-10",
  ]);
});

test.each([[[]], [[trip("Italy")]]])("trains and hotels give the route and each city's days (%j)", async (typed) => {
  const rest = page(
    train("Roma Termini", "Venezia Santa Lucia", "2027-05-13T09:35", "2027-05-13T13:34"),
    hotel("Ca' Blu", "Venezia", "2027-05-13", "2027-05-15"),
    flight("VCE", "LGW", "2027-05-15T17:00", "2027-05-15T18:15"),
  );
  expect(await lines(typed, page(THERE), rest)).toEqual([
    "trip Rome3,Venice3 2027-05-10 6",
    "journey in London Rome 2027-05-10",
    "journey between Rome Venice 2027-05-13",
    "journey out Venice London 2027-05-15",
    "stay Venice",
  ]);
});

test("a train between the two cities asked for leaves the first its share of the days", async () => {
  const both = { kind: "trip", stays: [{ name: "Prague" }, { name: "Vienna" }] };
  const ride = page(train("Praha hl.n.", "Wien Hbf", "2027-07-26T11:56", "2027-07-26T16:49"));
  expect((await lines([{ ...both, days: 5 }], ride))[0]).toBe("trip 2027-07-24");
  expect((await lines([both], ride))[0]).toBe("trip 2027-07-23 6");
});

test("a hotel sets the dates, and a flight after it is the way home", async () => {
  const stay = hotel("Casa Blu", "Rome", "2027-05-09", "2027-05-13");
  expect(await lines([], page(stay))).toEqual(["trip Rome 2027-05-09 5", "stay Rome"]);
  expect(await lines([], page(stay, HOME))).toEqual([
    "trip Rome 2027-05-09 5",
    "journey out Rome London 2027-05-13",
    "stay Rome",
  ]);
});

test("what is past, on other dates or in another city is named, and typed dates stand", async () => {
  const tickets = page(
    ticket("Aida", "Opera", "Rome", "2026-05-11T20:00"),
    ticket("Tosca", "Opera", "Rome", "2027-05-11T20:00"),
    ticket("Norma", "Opera", "Vienna", "2027-05-12T20:00"),
    ticket("Otello", "Opera", "Rome", "2027-06-11T20:00"),
  );
  expect(await lines([trip("Rome", { start_date: "2027-05-10", days: 3 })], tickets)).toEqual([
    "commitment 2027-05-11 20:00",
    "other Aida on Monday 11 May 2026 at 20:00 It is in the past.",
    expect.stringMatching(/^other Otello .* outside the dates/),
    expect.stringMatching(/^other Norma .* Vienna is not on this trip/),
  ]);
});

test("an appointment in UTC is put on the city's clocks, and one before the flight is no part of the trip", async () => {
  const meetings = calendar("SUMMARY:Dentist|DTSTART:20270401T080000Z", "SUMMARY:Review|DTSTART:20270511T233000Z");
  const toTokyo = page(flight("LHR", "HND", "2027-05-09T13:00", "2027-05-10T10:30"));
  expect((await lines([], meetings, toTokyo)).slice(2)).toEqual([
    "commitment 2027-05-12 08:30",
    expect.stringMatching(/^other Dentist .* outside the trip, which is from Monday 10 May/),
  ]);
});

test("a sheet gives the length and the city only where the request does not", async () => {
  const sheet = "Day,City,Activity\n1,Rome,Pantheon\n4,,Colosseum";
  expect((await lines([], sheet))[0]).toBe("trip Rome 4");
  expect(await lines([trip("Rome", { days: 2 })], sheet)).toEqual(["visit Rome 1", "visit Rome 4"]);
});
