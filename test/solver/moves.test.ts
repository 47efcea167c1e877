import { describe, expect, it } from "vitest";
import { chooseTables, releaseTables, swapTables } from "../../shared/solver/choose-tables.ts";
import { exchangeRoutes } from "../../shared/solver/exchange-routes.ts";
import { exchangeTails } from "../../shared/solver/exchange-tails.ts";
import { forceInsertion } from "../../shared/solver/force-insertion.ts";
import { GreedyInserter } from "../../shared/solver/insert-greedily.ts";
import { Random } from "../../shared/solver/random.ts";
import { rearrange } from "../../shared/solver/rearrange.ts";
import { removeStrings } from "../../shared/solver/remove-strings.ts";
import { dropUntilOnTime, relocateString, reverseString } from "../../shared/solver/reorder.ts";
import { reverseStretch } from "../../shared/solver/reverse-stretch.ts";
import { settle } from "../../shared/solver/rules.ts";
import { SearchState } from "../../shared/solver/search-state.ts";
import { swapDays } from "../../shared/solver/swap-days.ts";
import { swapStrings } from "../../shared/solver/swap-strings.ts";
import { LUNCH, TripModel } from "../../shared/solver/trip-model.ts";
import { TripRules } from "../../shared/solver/trip-rules.ts";
import { plainDay } from "./random-trip.ts";

const SEEDS = Array.from({ length: 20 }, (_, seed) => seed + 1);
const ALL_DAY = [[[0, 1440]], [[0, 1440]]];

/** Ten half-hour sights along one street, two restaurants, and two days that hold these routes. */
function street(routes, seed, day = {}) {
  const sights = Array.from({ length: 10 }, (_, at) => ({
    id: `sight ${at}`,
    point: at + 1,
    duration: 30,
    score: 50,
    cost: 0,
    windows: ALL_DAY,
  }));
  const tables = [3, 9].map((point) => ({ id: `table ${point}`, point, score: 5, cost: 0, windows: ALL_DAY }));
  const leg = (from, to) => ({ minutes: 2 * Math.abs(from - to), walkingMinutes: 0 });
  const days = [0, 1].map(() => plainDay({ meals: [], maxStops: 10, ...day }));
  const model = new TripModel({ days, sights, tables, leg }, sights, tables);
  const rules = new TripRules(model, new Random(seed));
  const solution = rules.emptySolution();
  routes.forEach((nodes, route) => {
    for (const node of nodes.toReversed()) solution.link(node, model.network.routes[route].first);
    settle(solution, route, rules);
  });
  const state = new SearchState(solution, rules, rules.random);
  state.beginStep();
  return { state, rules, model, solution, routes: () => [0, 1].map((route) => solution.nodesOf(route)) };
}

const BOTH = [
  [0, 1, 2, 3, 4],
  [5, 6, 7, 8],
];
const sorted = (routes) => routes.flat().sort((a, b) => a - b);

/** The routes after a move, for each seed with which it does something. */
function outcomes(move) {
  const all = SEEDS.map((seed) => street(BOTH, seed)).filter(({ state }) => move(state) !== false);
  expect(all.length).toBeGreaterThan(0);
  for (const { state, routes } of all)
    expect(routes().every((nodes, route) => state.hasChanged(route) || String(nodes) === String(BOTH[route]))).toBe(
      true,
    );
  return all.map(({ routes }) => routes());
}

describe("each move marks the routes that it changes, and", () => {
  it("removeStrings takes stops out and leaves the others in order", () => {
    for (const routes of outcomes((state) => removeStrings(state, 2))) {
      expect(routes.flat().length).toBeLessThanOrEqual(9);
      expect(routes.flat()).toEqual(sorted(routes));
    }
    expect(outcomes((state) => removeStrings(state, 2)).some((routes) => !routes[0].includes(2))).toBe(true);
  });

  it("reverseString turns one stretch of one route round", () => {
    for (const [first, second] of outcomes((state) => reverseString(state, 1))) {
      const moved = first.filter((node, at) => node !== at);
      expect([sorted([first]), second]).toEqual(BOTH);
      expect(moved).toEqual(moved.toSorted((a, b) => b - a));
    }
  });

  it("relocateString moves stops and loses none", () => {
    const all = outcomes((state) => relocateString(state, 3));
    for (const routes of all) expect(sorted(routes)).toEqual(BOTH.flat());
    expect(all.some((routes) => routes[1].includes(3))).toBe(true);
  });

  it("swapStrings trades stops between the routes or with the unvisited, and keeps their number", () => {
    const all = [0, 4, 5, 8].flatMap((node) => outcomes((state) => swapStrings(state, node)));
    for (const routes of all) expect([routes.flat().length, new Set(routes.flat()).size]).toEqual([9, 9]);
    expect(all.some(([first, second]) => first.includes(5) && second.includes(4))).toBe(true);
    expect(all.some(([first]) => first.length !== 5)).toBe(true);
    expect(all.some((routes) => routes.flat().includes(9))).toBe(true);
  });

  it("exchangeTails never visits a stop twice, and hands some to the other route", () => {
    const all = outcomes((state) => {
      const [one, other] = state.network.routes;
      // Only routes with one timetable trade tails.
      for (const column of ["opens", "closes"])
        for (const node of [other.first, other.last]) one.timetable[column][node] = other.timetable[column][node];
      other.timetable = one.timetable;
      return exchangeTails(state, 3);
    });
    for (const routes of all) expect(new Set(routes.flat()).size).toBe(routes.flat().length);
    expect(all.some(([first, second]) => first.some((node) => node > 4) || second.some((node) => node < 5))).toBe(true);
  });

  it("exchangeRoutes gives each day the other's sights", () => {
    for (const routes of outcomes((state) => exchangeRoutes(state, 0, 1)))
      expect(routes.map((nodes) => sorted([nodes]))).toEqual(BOTH.toReversed());
  });

  it("forceInsertion puts a sight on the route that it is told", () => {
    for (const [first] of outcomes((state) => forceInsertion(state, 9, 0))) expect(first).toContain(9);
  });
});

it("swapDays keeps each day's order, and gives each day an unnamed meal of its own", () => {
  const meals = [{ slot: "lunch", window: [720, 840], duration: 60 }];
  const { state, rules, model, solution, routes } = street([[2, 0, 1], [5]], 1, { meals });
  const lunch = (day) => model.unnamedMeal(day, LUNCH);
  solution.link(lunch(0), 0);
  solution.link(lunch(1), 5);
  swapDays(state, rules, 0, 1);
  expect(routes()).toEqual([
    [5, lunch(0)],
    [2, 0, lunch(1), 1],
  ]);
});

describe("on days with a lunch", () => {
  const meals = [{ slot: "lunch", window: [540, 840], duration: 60 }];

  /** Each day eats after its second sight, at the table of its own number. */
  function seated(seed) {
    const made = street(
      [
        [0, 1, 2],
        [5, 6, 7],
      ],
      seed,
      { meals },
    );
    const tables = [0, 1].map((table) => made.model.tableNode(table, LUNCH));
    for (const [day, before] of [1, 6].entries()) {
      made.solution.link(tables[day], before);
      settle(made.solution, day, made.rules);
    }
    return { ...made, tables };
  }

  it("reverseStretch moves the lunch past a sight in either direction, and alters no other day", () => {
    const places = SEEDS.flatMap((seed) =>
      [1, 2].map((node) => {
        const { state, tables, routes } = seated(seed);
        reverseStretch(state, node);
        expect([sorted([routes()[0]]), routes()[1]]).toEqual([
          [0, 1, 2, tables[0]],
          [5, 6, tables[1], 7],
        ]);
        return routes()[0].indexOf(tables[0]);
      }),
    );
    expect(new Set(places)).toEqual(new Set([1, 2, 3]));
  });

  it("swapTables gives a day the other's table, and leaves the other a lunch in its place", () => {
    const others = SEEDS.flatMap((seed) => {
      const { rules, model, solution, tables, routes } = seated(seed);
      if (!swapTables(rules, solution, 0, 1)) return [];
      expect(routes()[0]).toEqual([0, 1, tables[1], 2]);
      return [tables[0], model.unnamedMeal(1, LUNCH)].indexOf(routes()[1][2]);
    });
    expect(new Set(others)).toEqual(new Set([0, 1]));
  });

  it("a rearrangement that succeeds leaves each day one lunch, and its true value", () => {
    const succeeded = SEEDS.filter((seed) => {
      const { state, rules, model, solution, routes } = seated(seed);
      if (!rearrange(state, rules, new GreedyInserter(state, 40))) return false;
      const values = [...solution.values];
      for (const [day, nodes] of routes().entries()) {
        expect(nodes.filter((node) => model.slots[node] === LUNCH)).toHaveLength(1);
        expect(settle(solution, day, rules)).toBe(true);
      }
      expect([...solution.values]).toEqual(values);
      return true;
    });
    expect(succeeded.length).toBeGreaterThan(5);
  });
});

it("mostGain is never less than gain", () => {
  const { rules, solution } = street([[0, 4, 8], []], 1);
  for (const before of [0, 4, 8])
    for (const node of [1, 5, 9]) {
      const gain = rules.gain(solution, node, before, solution.departure[before] + 20);
      const to = solution.target[solution.next[before]];
      expect(gain).toBeGreaterThan(0);
      expect(rules.mostGain(0, node, before, to, rules.minuteWorth(solution, before))).toBeGreaterThanOrEqual(gain);
    }
});

it("dropUntilOnTime drops no more stops than a late route must lose", () => {
  const { state, solution, routes } = street([BOTH[0], []], 1, { end: 540 + 140 });
  expect(dropUntilOnTime(state, 0)).toBe(true);
  expect([routes()[0].length, solution.retime(0)]).toEqual([4, true]);
});

it("the greedy inserter fills a route until a limit is reached", () => {
  const { state, solution, routes } = street([[], []], 1, { maxStops: 4 });
  const inserter = new GreedyInserter(state, 40);
  inserter.begin();
  inserter.offerRoute(0, solution.unvisited);
  inserter.fill();
  expect(routes().map((nodes) => nodes.length)).toEqual([4, 0]);
});

it("chooseTables seats a meal where it is wanted, and releaseTables gives the meal back unnamed", () => {
  const meals = [{ slot: "lunch", window: [720, 840], duration: 60, tables: ["table 9"], wanted: true }];
  const { rules, model, solution, routes } = street([[0], []], 1, { meals });
  const tables = () => routes()[0].flatMap((node) => model.tableAt(node)?.id ?? []);
  chooseTables(rules, solution, 0);
  expect(tables()).toEqual(["table 9"]);
  for (const _ of SEEDS) releaseTables(rules, solution, 0);
  expect([tables(), routes()[0]]).toEqual([[], expect.arrayContaining([model.unnamedMeal(0, 0)])]);
});
