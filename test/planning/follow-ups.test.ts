import { describe, expect, it } from "vitest";
import { planInMemory } from "../support/in-memory.ts";
import { clock, eventsOf, sightsOf, sightsOn, soundPlan, visitTo } from "../support/plans.ts";
import { lineUp } from "../wishes/is-true.ts";

const first = await planInMemory("Paris, 12-14 March");
const revised = (change, of = first) => soundPlan(change, of);
const changedDays = (plan, of = first) =>
  plan.days.flatMap((day, index) =>
    lineUp(day).join() === lineUp(of.plan.days[index] ?? { events: [] }).join() ? [] : [index + 1],
  );
const dayOf = (plan, name) => plan.days.findIndex((day) => sightsOn(day).includes(name)) + 1;
const latest = (plan) => plan.wishes.at(-1);

describe("a follow-up", () => {
  it("makes one day lighter, says so, and leaves the others alone", async () => {
    const plan = await revised("make day 2 lighter");
    expect(sightsOn(plan.days[1]).length).toBeLessThan(sightsOn(first.plan.days[1]).length);
    expect(changedDays(plan)).toEqual([2]);
    expect(plan.changes[0]).toMatch(/^Day 2 drops /);
  });

  it("still holds after later ones, until its wish is dropped", async () => {
    const lighter = await planInMemory("make day 2 lighter", first);
    const later = await planInMemory("we love art", await planInMemory("we are vegetarian", lighter));
    const count = (plan) => sightsOn(plan.days[1]).length;
    expect(count(later.plan)).toBeLessThanOrEqual(count(lighter.plan));
    const dropped = await revised({ drop_wishes: [latest(lighter.plan).id] }, lighter);
    expect(count(dropped)).toBeGreaterThan(count(lighter.plan));
    expect(changedDays(dropped, lighter)).toEqual([2]);
  });

  it("swaps a sight for another on the same day", async () => {
    const plan = await revised("swap the Louvre for the Rodin Museum");
    const day = dayOf(first.plan, "Louvre Museum");
    expect(dayOf(plan, "Rodin Museum")).toBe(day);
    expect(sightsOf(plan)).not.toContain("Louvre Museum");
    expect(changedDays(plan)).toEqual([day]);
  });

  it("removes a sight, and brings in no other", async () => {
    const [, name] = sightsOn(first.plan.days[1]);
    const plan = await revised([{ kind: "skip", what: { name } }]);
    expect(sightsOf(first.plan)).toEqual(expect.arrayContaining(sightsOf(plan)));
    expect([sightsOf(plan).includes(name), changedDays(plan)]).toEqual([false, [2]]);
  });

  it("says why a sight cannot be on a day with no free hours, and sees it on another", async () => {
    const leaving = await planInMemory("we fly home at 9am on Sunday", first);
    const plan = await revised("the Rodin Museum on Sunday", leaving);
    expect(latest(plan)).toMatchObject({ status: "partly", note: expect.stringContaining("no free time on Sunday") });
    expect(changedDays(plan, leaving)).toEqual([dayOf(plan, "Rodin Museum")]);
  });

  it("gives a day that was cleared to the one sight that is later put on it", async () => {
    const cleared = await planInMemory("clear Saturday", first);
    const plan = await revised("the Rodin Museum on Saturday at 3", cleared);
    expect(sightsOn(plan.days[1])).toEqual(["Rodin Museum"]);
  });

  it("changes no day for a budget that the plan already meets", async () => {
    expect(changedDays(await revised("our budget is 9000 euros"))).toEqual([]);
  });

  it("really starts a day early", async () => {
    const { days } = await revised("start at 8 on day 2");
    expect(clock(days[1].events.find(({ place }) => place).start_time) <= "08:30").toBe(true);
  });

  it("carries a sight that was asked for through a swap, a dropped day and rain", async () => {
    const asked = await planInMemory("Paris, 12-14 March. The Louvre on Friday, and the Luxembourg Gardens");
    expect(dayOf(await revised("swap Friday and Sunday", asked), "Louvre Museum")).toBe(3);
    const day = dayOf(asked.plan, "Luxembourg Gardens");
    expect(sightsOf(await revised(`drop day ${day}`, asked))).toContain("Luxembourg Gardens");
    expect([0, day]).not.toContain(dayOf(await revised(`rain on day ${day}`, asked), "Luxembourg Gardens"));
  });

  it("goes back any number of changes, forward again, or back and on from there", async () => {
    const one = await planInMemory("make day 2 lighter", first);
    const two = await planInMemory("dinner at 9 on day 1", one);
    const back = await planInMemory("undo the last two changes", two);
    expect(back.plan.days).toEqual(first.plan.days);
    expect((await planInMemory("redo", back)).plan.days).toEqual(two.plan.days);
    expect(latest((await planInMemory("redo", two)).plan)).toMatchObject({ status: "not_possible" });
    expect(changedDays(await revised("sorry, I meant day 3", one))).toEqual([3]);
  });

  it("lists a question that it cannot answer, in that version alone", async () => {
    const asked = await planInMemory("what voltage are the sockets?", first);
    expect(latest(asked.plan)).toMatchObject({ status: "not_possible", said: "what voltage are the sockets?" });
    expect((await revised("what does it come to?", asked)).wishes).toHaveLength(first.plan.wishes.length);
  });

  it("gives a sight more time", async () => {
    const plan = await revised([{ kind: "visit", what: { name: "Louvre" }, change: "longer" }]);
    expect(visitTo(plan, /Louvre/).place.estimated_visit_duration_minutes).toBe(270);
    expect(plan.changes.join()).toMatch(/gives Louvre Museum 4 h 30/);
  });

  it("changes a restaurant, and no sight", async () => {
    const plan = await revised([{ kind: "table", meal: "dinner", when: { days: [1] }, change: "another" }]);
    const dinner = ({ days }) => days[0].events.find(({ meal_slot }) => meal_slot === "dinner").restaurant.id;
    expect(dinner(plan)).not.toBe(dinner(first.plan));
    expect(sightsOf(plan)).toEqual(sightsOf(first.plan));
  });

  it("changes the hotel, and keeps the leading sights", async () => {
    const plan = await revised([{ kind: "stay", change: "another" }]);
    expect(plan.lodging[0].id).not.toBe(first.plan.lodging[0].id);
    expect(sightsOf(plan)).toEqual(expect.arrayContaining(["Louvre Museum", "Eiffel Tower"]));
  });

  it("adds a day of new sights", async () => {
    const plan = await revised("add a day");
    expect(changedDays(plan)).toEqual([4]);
    expect(sightsOn(plan.days[3]).length).toBeGreaterThan(1);
    expect(plan.lodging[0]).toMatchObject({ id: first.plan.lodging[0].id, nights: 3 });
  });

  it("drops the first day, and a wish for day 2 goes with that day", async () => {
    const lighter = await planInMemory("make day 2 lighter", first);
    const plan = await revised([{ kind: "days", drop: [1] }], lighter);
    expect(plan.days.map(lineUp)).toEqual(lighter.plan.days.slice(1).map(lineUp));
    expect(plan.wishes.find(({ kind }) => kind === "limit")).toMatchObject({
      status: "kept",
      summary: expect.stringMatching(/on day 1$/),
    });
  });

  it("shares the loss of days among the cities", async () => {
    const tour = await planInMemory([
      {
        kind: "trip",
        stays: [
          { name: "Rome", days: 3 },
          { name: "Florence", days: 3 },
        ],
        start_date: "2027-05-11",
      },
    ]);
    const plan = await revised([{ kind: "trip", days: 4 }], tour);
    expect(plan.days.map(({ city }) => city)).toEqual(["Rome", "Rome", "Florence", "Florence"]);
  });

  it("makes it cheaper without inventing a limit", async () => {
    const { budget } = await revised("cheaper");
    expect(budget.total).toBeLessThan(first.plan.budget.total * 0.85);
    expect(budget.limit).toBeNull();
  });

  it("changes the restaurants for a diet, and keeps the leading sights", async () => {
    const plan = await revised("we are vegan");
    expect(eventsOf(plan, "meal").every(({ restaurant }) => restaurant?.diets.includes("vegan") ?? true)).toBe(true);
    expect(sightsOf(plan)).toEqual(expect.arrayContaining(["Louvre Museum", "Eiffel Tower"]));
  });

  it("replaces an earlier wish that it contradicts, and says so", async () => {
    const without = await planInMemory("remove the Eiffel Tower", first);
    const plan = await revised("add the Eiffel Tower", without);
    expect(visitTo(plan, /Eiffel/)).toBeDefined();
    expect(plan.wishes.at(-2)).toMatchObject({ status: "not_possible", replaced_by: latest(plan).id });
  });

  it("plans the rest of a day from where the traveler is, and never rewrites what was lived", async () => {
    const resumed = await planInMemory("it's 14:00 on day 2 and we're at the Pantheon", first);
    expect(changedDays(resumed.plan)).toEqual([2]);
    const arrival = resumed.plan.days[1].events.find(
      (event) => event.event_type === "travel" && clock(event.end_time) === "14:00",
    );
    expect(arrival.transport_description).toMatch(/Panthéon/);
    const lived = ({ days }) =>
      days.flatMap(({ events }) => events).filter(({ end_time }) => end_time <= arrival.end_time);
    for (const change of ["cheaper", "we are vegan", "no museums"])
      expect(lived(await revised(change, resumed))).toEqual(lived(resumed.plan));
  });

  it("leaves the days before today alone", async () => {
    const { plan } = await planInMemory([{ kind: "skip", what: { name: "museums" } }], first, "2027-03-14");
    expect(plan.days.slice(0, 2)).toEqual(first.plan.days.slice(0, 2));
    expect([plan.violations, latest(plan).status]).toEqual([[], "kept"]);
  });

  it.each([
    [{ kind: "limit", when: { days: [9] }, change: "lighter" }, /does not include day 9/],
    [{ kind: "trip", start_date: "2020-01-01" }, /in the past/],
    [{ kind: "days", swap: [1, 7] }, /does not include day 7/],
    [{ kind: "visit", what: { name: "Sacred Canyon" } }, /not found/],
  ])("that cannot be done is answered, and changes no day: %j", async (wish, cause) => {
    const plan = await revised([wish]);
    expect(plan.days).toEqual(first.plan.days);
    expect(latest(plan)).toMatchObject({ status: "not_possible", fresh: true, note: expect.stringMatching(cause) });
    expect(plan.changes).toEqual([]);
  });
});
