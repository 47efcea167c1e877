import { describe, expect, it } from "vitest";
import { minutesBetween } from "../../shared/trip/timestamp.ts";
import { clock, eventsOf, sightsOf, soundPlan, visitsOf, visitTo } from "../support/plans.ts";

// Faults that travelers have reported of other planners, each with its right result.

describe("places", () => {
  it("does not schedule a museum on its closing day, and says why", async () => {
    const monday = await soundPlan("Paris on 15 March 2027 only, must see the Musée d'Orsay");
    expect(visitTo(monday, /Orsay/)).toBeUndefined();
    expect(monday.unscheduled_places).toContainEqual(
      expect.objectContaining({ name: "Musée d'Orsay", reason: "It closes on Mondays." }),
    );
  });

  it("reports an invented place as not found", async () => {
    const rome = await soundPlan("2 days in Rome, include the Sacred Canyon of Trastevere");
    expect(visitTo(rome, /Canyon/)).toBeUndefined();
    expect(rome.unscheduled_places[0]).toMatchObject({
      name: expect.stringMatching(/Sacred Canyon/),
      reason: expect.stringMatching(/not found/),
    });
  });

  it.each([
    ["2 days in San Francisco, must see Alcatraz", /Alcatraz/],
    ["3 days in Venice, must see Murano", /Murano/],
    ["2 days in New York, must see the Statue of Liberty", /Statue of Liberty/],
  ])("crosses water by ferry, there and back: %s", async (message, name) => {
    const trip = await soundPlan(message);
    const visit = visitTo(trip, name);
    const { events } = trip.days.find((day) => day.events.includes(visit));
    const ferries = events.filter((event) => event.transport_mode === "ferry");
    expect(ferries.some((ferry) => ferry.end_time <= visit.start_time)).toBe(true);
    expect(ferries.some((ferry) => ferry.start_time >= visit.end_time)).toBe(true);
  });

  it.each([
    ["5 days in Lisbon", "Sintra"],
    ["3 days in Paris, must see Versailles", "Versailles"],
  ])("gives a day trip at least half a day, with its journey: %s", async (message, area) => {
    const days = (await soundPlan(message)).days.filter((day) =>
      visitsOf({ days: [day] }).some(({ place }) => place.access?.name === area),
    );
    expect(days).toHaveLength(1);
    const rides = days[0].events.filter((event) => event.transport_description?.match(/^(Train|RER).* from /));
    expect(minutesBetween(rides[0].start_time, rides.at(-1).end_time)).toBeGreaterThanOrEqual(240);
  });
});

describe("times", () => {
  it("leaves time for the transfer and check-in before the flight home", async () => {
    const last = (await soundPlan("3 days in Rome, flight home on Sunday at 15:00")).days.at(-1);
    expect(new Date(last.date).getUTCDay()).toBe(0);
    const [ride, airport] = last.events.slice(-2);
    expect(ride.event_type).toBe("travel");
    expect([airport.kind, clock(airport.start_time), clock(airport.end_time)]).toEqual(["airport", "12:30", "15:00"]);
  });

  it("starts day one after the transfer from the airport", async () => {
    const trip = await soundPlan("3 days in Rome, we land at 11:00");
    expect(trip.days[0].events.slice(0, 3).map((event) => event.kind ?? event.event_type)).toEqual([
      "airport",
      "travel",
      "check_in",
    ]);
    expect(clock(trip.days[0].events[0].start_time)).toBe("11:00");
    expect(clock(visitsOf(trip)[0].start_time) > "12:30").toBe(true);
  });

  it("lets a late arrival sleep, and an early flight end the evening before", async () => {
    const { days } = await soundPlan("4 days in Rome, we land at 23:30, flight home at 01:30");
    expect(visitsOf({ days: [days[0], days[3]] })).toEqual([]);
    expect(clock(days[1].events[0].start_time) >= "09:30").toBe(true);
  });

  it("changes the offset with the clocks, and keeps the durations", async () => {
    const lisbon = await soundPlan("Lisbon, 27 to 29 March 2027");
    expect(lisbon.days.map(({ events }) => events[0].start_time.slice(-6))).toEqual(["+00:00", "+01:00", "+01:00"]);
    for (const { start_time, end_time, place } of visitsOf(lisbon))
      expect(minutesBetween(start_time, end_time)).toBe(place.estimated_visit_duration_minutes);
  });

  it("gives the same plan whatever the machine's time zone", async () => {
    const zone = process.env.TZ;
    const plans = [];
    for (const machine of ["Pacific/Kiritimati", "America/Los_Angeles"]) {
      process.env.TZ = machine;
      plans.push((await soundPlan("Rome, 13 to 15 March")).days);
    }
    process.env.TZ = zone ?? "UTC";
    expect(plans[0].map(({ date }) => date)).toEqual(["2027-03-13", "2027-03-14", "2027-03-15"]);
    expect(plans[1]).toEqual(plans[0]);
  });

  it("makes a one-day trip a full day with no night", async () => {
    const trip = await soundPlan("Milan from 4 May to 4 May");
    expect(trip.days).toHaveLength(1);
    expect(trip.lodging).toEqual([]);
    expect(eventsOf(trip, "meal")).toHaveLength(2);
    expect(sightsOf(trip).length).toBeGreaterThanOrEqual(4);
  });
});
