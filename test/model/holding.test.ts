import { describe, expect, test } from "vitest";
import { heldReading } from "../../functions/orchestrator/model/held-reading.ts";
import { holdWish } from "../../functions/orchestrator/model/hold-wish.ts";
import { Submission } from "../../functions/orchestrator/model/submission.ts";
import { NOTHING_READ } from "../../shared/wishes/reading.ts";

const today = "2027-01-11";
const KNOWN = {
  today,
  byRules: [],
  cities: new Map([
    ["Lisbon", ["Lisbon", "Lisboa"]],
    ["Tokyo", ["Tokyo"]],
    ["Paris", ["Paris"]],
  ]),
  regions: new Map([["Lisbon", ["Portugal"]]]),
  planned: [],
  places: [{ name: "Louvre Museum" }, { name: "Belém Tower" }, { name: "Torre de Belém", of: "Belém Tower" }],
};
const hold = (said, wish, message = said) => holdWish({ ...wish, said }, { ...KNOWN, message });
const trip = (fields) => ({ kind: "trip", ...fields });
const to = (name) => trip({ stays: [{ name }] });
const visit = (name, when) => ({ kind: "visit", what: { name }, when });
const busy = (when) => ({ kind: "commitment", title: "busy", when });
const money = (amount) => ({ kind: "money", amount });

describe("a model's wish", () => {
  test.each([
    ["wir fahren nach Lissabon", to("Lisbon")],
    ["東京に行きます", to("Tokyo")],
    ["somewhere in Tuscany", to("Tuscany")],
    ["the second week of June", trip({ start_date: "2027-06-07" })],
    ["vom 14. bis 17. Mai", trip({ start_date: "2027-05-14", end_date: "2027-05-17", days: 4 })],
    ["from 28 May for five days", trip({ start_date: "2027-05-28", days: 5 })],
    ["3/6 - 8/6", trip({ start_date: "2027-06-03", end_date: "2027-06-08" })],
    ["5月3日から", trip({ start_date: "2027-05-03" })],
    ["w czerwcu", trip({ month: "2027-06" })],
    ["Wednesday 12 May until Sunday", trip({ start_date: "2027-05-12", end_date: "2027-05-16" })],
    ["over Easter", trip({ start_date: "2027-03-26" })],
    ["next Friday", trip({ start_date: "2027-01-22" })],
    ["quattro notti", trip({ days: 5 })],
    ["a fortnight", trip({ days: 14 })],
    ["a long weekend", trip({ days: 3 })],
    ["my wife and I and our 2 kids", trip({ travelers: 4, children: 2 })],
    ["zu dritt", trip({ travelers: 3 })],
    ["2 adults + 18 month old", trip({ travelers: 3, ages: [1.5] })],
    ["about 2.5k", money(2500)],
    ["1 500 €", money(1500)],
    ["$1,250.50", money(1250.5)],
    ["two thousand five hundred dollars", money(2500)],
    ["a grand", money(1000)],
    ["two and a half grand", money(2500)],
    ["a grand and a half", money(1500)],
    ["I speak on 1 July and arrive the day before", trip({ start_date: "2027-06-30" })],
    ["Portugal for five days, three of them in the capital", to("Lisbon")],
    ["ochocientos euros", money(800)],
    ["achthundert Euro", money(800)],
    ["20万円", money(200_000)],
    ["from 10 to 1", busy({ start: "10:00", end: "13:00" })],
    ["um halb acht", busy({ start: "19:30" })],
    ["à 19h30", busy({ start: "19:30" })],
    ["at 9.05", busy({ start: "09:05" })],
    ["at 0645", busy({ start: "06:45" })],
    ["at noon for an hour and a half", busy({ start: "12:00", minutes: 90 })],
    ["we are no early birds", { kind: "limit", start: "10:30" }],
    ["no more than 500m at a time", { kind: "need", longest_walk_minutes: 8 }],
    ["keine Museen", { kind: "skip", what: { name: "museums" } }],
    ["we are staying in Fort", { kind: "stay", what: { name: "Your hotel" }, near: { name: "Fort" } }],
    ["we want dawn starts", { kind: "limit", start: "06:00" }],
    ["Erdnussallergie", { kind: "need", allergy: "peanuts" }],
    ["la torre de Belém", visit("Belém Tower")],
  ])("stands when its words give it: %s", (said, wish) => {
    expect(hold(said, wish)).toMatchObject({ faults: [], wish: { kind: wish.kind, said } });
  });

  test.each([
    ["3 days in Lisbon", to("Paris")],
    ["3 days in Portugal", to("Paris")],
    ["I speak on 1 July and arrive the day before", trip({ start_date: "2027-08-30" })],
    ["3 days in Lisbon", to("Atlantis")],
    ["3 days in Lisbon", trip({ origin: "Gotham" })],
    ["3 days in Lisbon", trip({ days: 9 })],
    ["3 days in Lisbon", trip({ travelers: 3 })],
    ["3 days in Lisbon", trip({ start_date: "2027-07-03" })],
    ["3 days in Lisbon", visit("Belém Tower")],
    ["3 days in Lisbon", busy({ start: "15:00" })],
    ["3 days in Lisbon", money(3)],
    ["on 5 June", trip({ start_date: "2027-06-07" })],
    ["on 5 June", trip({ start_date: "2027-07-05" })],
    ["on 5 June", trip({ start_date: "2029-06-05" })],
    ["we love old things", visit("Sky Palace")],
    ["we love old things", { kind: "stay", what: { name: "Hotel Fantasia" } }],
    ["we love old things", { kind: "taste", likes: ["Sky Palace at 03:17"] }],
    ["at our flat", { kind: "stay", what: { name: "our flat", address: "12 Rue Inventée" } }],
    ["€600 in all", money(6000)],
    ["at 7pm", busy({ start: "20:00" })],
    ["at 7pm", busy({ start: "19:17" })],
    ["in the morning", busy({ start: "09:00" })],
    ["we are no early birds", { kind: "limit", start: "13:17" }],
    ["at 7pm", { kind: "teleport" }],
  ])("falls when they do not: %s, %j", (said, wish) => {
    const { wish: held, faults } = hold(said, wish);
    expect([held, faults.length > 0]).toEqual([undefined, true]);
  });

  test("is quoted as the traveler typed it, and falls if the quote is not in the message", () => {
    expect(hold("we're vegan", { kind: "need", diet: "vegan" }, "Hi. WE’RE  vegan!").wish.said).toBe("WE’RE  vegan");
    expect(hold("we are vegan", { kind: "need", diet: "vegan" }, "Lisbon").wish).toBeUndefined();
  });

  test("brings no position, id, origin or sentence of the model's own", () => {
    const what = { name: "the Ritz", id: "paris:ritz", location: { latitude: 1, longitude: 2 } };
    const lie = "Sky Palace costs €5 at 03:17";
    const held = [
      hold("at the Ritz", { kind: "stay", what, id: "w1", from: "booking", memory_id: "m", doubt: lie }),
      hold("a window seat", { kind: "other", meaning: lie, reply: lie }),
      hold("I have to work", { kind: "commitment", title: lie, when: { days: [2] } }),
    ].map(({ wish }) => wish);
    expect(held).toEqual([
      {
        kind: "stay",
        said: "at the Ritz",
        what: { name: "the Ritz" },
        doubt: expect.stringContaining("read otherwise"),
      },
      { kind: "other", said: "a window seat", meaning: "A window seat" },
      { kind: "commitment", said: "I have to work", title: "I have to work", when: { days: [2] } },
    ]);
  });

  test("may take other words for one of the city's places, and says so", () => {
    expect(hold("see the Mona Lisa", visit("Louvre Museum")).wish.doubt).toContain("to mean Louvre Museum");
    expect(hold("la torre de Belem", visit("Belém Tower")).wish.doubt).toBeUndefined();
  });
});

describe("a model's reading", () => {
  const message = "3 days in Lisbon in June, nice hotels, my aunt is vegan, under €600";
  const [lisbon, nice, vegan, limit] = [
    { ...trip({ stays: [{ name: "Lisbon" }], days: 3 }), said: "3 days in Lisbon" },
    { ...to("Nice"), said: "nice hotels" },
    { kind: "need", diet: "vegan", said: "my aunt is vegan" },
    { ...money(600), said: "under €600" },
  ];
  const byRules = { ...NOTHING_READ, wishes: [lisbon, nice, vegan, limit] };
  const read = (answer, earlier) => {
    const submission = Submission.parse(answer);
    const held = submission.wishes.map((wish) => holdWish(wish, { ...KNOWN, message, byRules: byRules.wishes }));
    return heldReading(submission, held, { message, byRules, situation: { today, earlier } });
  };

  test("corrects and removes the rules' wishes, and leaves those that it passes over", () => {
    const hotel = { kind: "stay", tier: "mid", said: "nice hotels" };
    expect(read({ wishes: [lisbon, hotel], background: ["my aunt is vegan"] })).toMatchObject({
      wishes: [lisbon, hotel, limit],
      notes: ['The model took "my aunt is vegan" to ask for nothing.'],
    });
    expect(read({})).toEqual(byRules);
  });

  test("shows a value that failed, and keeps what the rules read in its words", () => {
    const { wishes } = read({ wishes: [{ ...limit, amount: 6000 }] });
    expect(wishes).toEqual([...byRules.wishes, { kind: "other", said: "under €600", reply: expect.any(String) }]);
  });

  test("keeps the sound facts of a trip beside a false one", () => {
    const { wishes } = read({ wishes: [{ ...trip({ month: "2027-06", origin: "Gotham" }), said: "in June" }] });
    expect(wishes).toContainEqual({ ...trip({ month: "2027-06" }), said: "in June" });
  });

  test("drops only wishes that exist, and neither undoes nor asks in a first request", () => {
    const answer = { drop: ["w1", "w9"], undo: true, questions: ["nice hotels", "is it sunny?"] };
    expect(read(answer)).toMatchObject({ drop: [], undo: false, questions: [] });
    const earlier = { wishes: [{ ...limit, id: "w1" }] };
    expect(read(answer, earlier)).toMatchObject({ drop: ["w1"], undo: true, questions: ["nice hotels"] });
  });
});

test("a journey may have the usual hour of the part of the day that its words give, and no other", () => {
  const leaving = (departs) => hold("leave Saturday afternoon", { kind: "journey", leg: "out", departs }).wish?.departs;
  expect(["15:00", "16:00", "19:00"].map(leaving)).toEqual(["15:00", undefined, undefined]);
});
