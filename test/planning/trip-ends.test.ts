import { expect, it } from "vitest";
import { planInMemory } from "../support/in-memory.ts";

const minutes = ({ start_time, end_time }) => (Date.parse(end_time) - Date.parse(start_time)) / 60_000;

it("goes home by the Eurostar that they came by, with time for its checks", async () => {
  const { plan } = await planInMemory("Paris 12-14 February, arriving by Eurostar at 12:50. One sight a day.");
  const last = plan.days.at(-1).events.at(-1);
  expect([last.kind, minutes(last)]).toEqual(["station", 75]);
});

it("takes a taxi from an airport whose bus is slow", async () => {
  const { plan } = await planInMemory("San Juan, January 29-30, three of us, landing at 1pm. One sight a day.");
  expect(plan.days[0].events[1].transport_mode).toBe("driving");
});

it("keeps the day of landing from a night flight to two sights", async () => {
  const { plan } = await planInMemory("Porto 3-6 May from Toronto, landing at 7am.");
  expect(plan.days[0].events.filter(({ event_type }) => event_type === "visit").length).toBeLessThanOrEqual(2);
});

it("flies in those who fly home, to their own bed downtown, and counts neither against a sum a day", async () => {
  const { plan } = await planInMemory(
    "Cancun Feb 20-22, staying downtown, $150 a day. Flight home is at 1pm. One sight a day.",
  );
  expect(plan.days[0].events[0].kind).toBe("airport");
  expect(plan.lodging).toMatchObject([{ name: "Your hotel", total: 0 }]);
  expect(plan.lodging[0].location.longitude).toBeLessThan(-86.8);
});
