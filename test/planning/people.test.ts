import { expect, it } from "vitest";
import { planInMemory } from "../support/in-memory.ts";

const planned = async (text) => {
  const { plan } = await planInMemory(text);
  expect(plan.violations ?? []).toEqual([]);
  return plan;
};
const clock = (stamp) => stamp.slice(11, 16);
const visits = ({ events }) => events.filter(({ event_type }) => event_type === "visit");
const pause = ({ events }, title) => events.find(({ description }) => title.test(description ?? ""));
const dinner = ({ events }) => events.find(({ meal_slot }) => meal_slot === "dinner");

it("gives someone frail three sights a day, and cuts a great museum short", async () => {
  const { days } = await planned("Rome 12-13 April with my mother, who is 85. We want the Vatican Museums.");
  expect(Math.max(...days.map((day) => visits(day).length))).toBeLessThanOrEqual(3);
  const { start_time, end_time } = days.flatMap(visits).find(({ place }) => /Vatican/.test(place.name));
  expect(Date.parse(end_time) - Date.parse(start_time)).toBeLessThan(2 * 3_600_000);
});

it("takes a runner to the expo and the start, with an early dinner between", async () => {
  const { days } = await planned("Berlin 25-26 September. I'm running the marathon on Sunday.");
  expect(pause(days[0], /race number/).place_name).toBe("Messe Berlin");
  expect(clock(dinner(days[0]).start_time)).toBe("18:00");
  expect(pause(days[1], /^marathon/).place_name).toMatch(/Tiergarten/);
});

it("has a wedding run late and feed its guests, after an hour to change", async () => {
  const { days } = await planned("Mumbai 26-27 November, with a wedding in Juhu on the evening of the 26th.");
  expect(clock(pause(days[0], /^wedding/).end_time)).toBe("23:30");
  expect(pause(days[0], /^A rest/)).toBeDefined();
  expect(dinner(days[0])).toBeUndefined();
});

it("has them at the opera half an hour before the curtain", async () => {
  const { days } = await planned("Vienna 20-21 October. We hold tickets for the State Opera on the 20th at 7 pm.");
  expect(clock(pause(days[0], /in good time/).start_time) <= "18:30").toBe(true);
});

it("goes to the city's fireworks unasked, but not with a toddler", async () => {
  const eve = async (who) => (await planned(`Paris 31 December to 1 January, ${who}.`)).days[0];
  expect(pause(await eve("two adults"), /fireworks/)).toBeDefined();
  expect(pause(await eve("two adults and a toddler"), /fireworks/)).toBeUndefined();
});

it("has a daily nap give way to a wedding", async () => {
  const { days } = await planned("Rome 15-16 May. We have a wedding on the 15th at 2pm. Our son naps from 1 to 3.");
  expect(days.map((day) => [pause(day, /^wedding/), pause(day, /^nap/)].map(Boolean))).toEqual([
    [true, false],
    [false, true],
  ]);
});

it("sends nobody to an Episcopal cathedral for Mass", async () => {
  const { days } = await planned("San Francisco 14-15 August. We must hear Mass on Sunday morning.");
  expect(pause(days[1], /^Mass/).place_name).not.toMatch(/Grace/);
});
