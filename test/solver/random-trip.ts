import { Random } from "../../shared/solver/random.ts";

const MEALS = [
  { slot: "lunch", window: [720, 840], duration: 60 },
  { slot: "dinner", window: [1140, 1230], duration: 75 },
];

export const plainDay = (changes = {}) => ({
  startPoint: 0,
  endPoint: 0,
  start: 540,
  end: 1350,
  meals: MEALS,
  maxStops: 7,
  maxWalkingMinutes: 150,
  maxActiveMinutes: 520,
  restsAtEnd: true,
  ...changes,
});

/** A made-up city. `awkward` adds all that a problem may hold: odd days, bookings, groups, budgets, erratic legs. */
export function randomTrip(seed, { days, sights, tables, awkward = false }) {
  const random = new Random(seed);
  const between = (low, high) => low + random.below(high - low + 1);
  const sometimes = (probability) => awkward && random.chance(probability);
  const positions = [];
  const point = (far = 0) => positions.push([far + between(-20, 20), between(-20, 20)]) - 1;
  const [hotel, station] = [point(), point()];
  const eachDay = (make) => Array.from({ length: days }, (_, day) => make(day));
  const hours = (duration) => {
    const [opens, closes] = [between(16, 21) * 30, between(32, 44) * 30];
    const siesta = [
      [opens, 750 - duration],
      [900, closes - duration],
    ];
    const usual = random.chance(0.2) ? siesta : [[opens, closes - duration]];
    return eachDay(() => (random.chance(0.12) ? [] : usual));
  };
  const outing = () => (sometimes(0.15) ? `outing ${between(1, 2)}` : undefined);
  return {
    days: eachDay(() =>
      plainDay({
        startPoint: sometimes(0.2) ? station : hotel,
        endPoint: sometimes(0.2) ? station : hotel,
        ...(sometimes(0.3) && { start: between(480, 1200), end: between(700, 1400) }),
        ...(sometimes(0.3) && { fareCap: 5, restsAtEnd: false }),
        ...(sometimes(0.3) && {
          caps: [{ most: between(0, 2), sights: [0, 2, 3, 5, 7, 8].map((at) => `sight ${at}`) }],
        }),
        ...(sometimes(0.2) && { meals: MEALS.slice(0, between(0, 1)) }),
        ...(sometimes(0.3) && { maxStops: between(0, 5), briefStops: 1, maxWalkingMinutes: between(10, 90) }),
      }),
    ),
    sights: Array.from({ length: sights }, (_, index) => {
      const duration = between(1, 8) * 15;
      const trip = outing();
      const [bookedDay, bookedAt] = [random.below(days), between(600, 1100)];
      return {
        id: `sight ${index}`,
        point: point(trip ? 70 : 0),
        duration,
        score: Math.ceil(100 * random.fraction() ** 3),
        cost: random.chance(0.5) ? between(5, 25) : 0,
        windows: hours(duration),
        kind: `kind ${between(1, 6)}`,
        outing: trip,
        ...(sometimes(0.05) && { required: true }),
        ...(sometimes(0.03) && {
          required: true,
          windows: eachDay((day) => (day === bookedDay ? [[bookedAt, bookedAt]] : [])),
        }),
        ...(sometimes(0.3) && { dayFactors: eachDay(() => (random.chance(0.3) ? 0.5 : 1)) }),
        ...(sometimes(0.3) && {
          bestHours: eachDay(() => [[between(480, 900), between(900, 1100)]]),
          offHoursFactor: 0.4,
        }),
        ...(index % 4 === 1 && sometimes(0.4) && { within: `sight ${index - 1}`, onlyWithin: random.chance(0.5) }),
      };
    }),
    tables: Array.from({ length: tables }, (_, index) => {
      const trip = outing();
      return {
        id: `table ${index}`,
        point: point(trip ? 70 : 0),
        score: between(1, 8),
        cost: between(8, 40),
        windows: eachDay(() => (random.chance(0.15) ? [] : [[between(690, 780), 1290]])),
        outing: trip,
        ...(sometimes(0.2) && { slots: ["dinner"] }),
      };
    }),
    leg(from, to) {
      if (from === to) return { minutes: 0, walkingMinutes: 0 };
      const [east, north] = [positions[from][0] - positions[to][0], positions[from][1] - positions[to][1]];
      const walk = Math.ceil(Math.sqrt(east * east + north * north)) + (awkward ? (from * 7 + to * 13) % 9 : 0);
      return walk <= 20
        ? { minutes: walk, walkingMinutes: walk }
        : { minutes: 10 + (walk >> 1), walkingMinutes: 8, fare: 3, passFare: 2 };
    },
    unnamedMealCost: 15,
    ...(sometimes(0.5) && { ticketBudget: between(0, 40) * days }),
    ...(sometimes(0.5) && { foodBudget: between(10, 60) * days }),
    ...(sometimes(0.5) && { budget: between(20, 120) * days }),
    ...(sometimes(0.5) && {
      pairs: [2, 6].map((at) => ({ first: `sight ${at}`, second: `sight ${at + 1}`, ordered: true, sameDay: at > 2 })),
    }),
  };
}
