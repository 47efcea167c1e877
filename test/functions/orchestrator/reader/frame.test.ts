import { expect, it } from "vitest";
import { statedOf } from "../../../../shared/wishes/request-view.ts";
import { inRome, read } from "./in-rome.ts";

const ofKind = (wishes, kind) => wishes.filter((wish) => wish.kind === kind);

it.each([
  ["We're staying near Piazza Navona.", "Your hotel", "Piazza Navona"],
  ["hostel is near pigneto", "Your hostel", "pigneto"],
  ["Flat's in Trastevere.", "Your flat", "Trastevere"],
  ["We land at 1pm and have a rental in Testaccio.", "Your apartment", "Testaccio"],
  ["Please have us back at our Monti hotel by 8.", "Your hotel", "Monti"],
  ["Base: Trastevere.", "Your hotel", "Trastevere"],
  ["We're in Monti.", "Your hotel", "Monti"],
  ["Apartment already paid.", "Your apartment", undefined],
])("plans from a bed that is settled: %s", async (text, name, near) => {
  const [stay, another] = ofKind(await inRome(text), "stay");
  expect([stay.what.name, stay.near?.name, stay.paid, another]).toEqual([name, near, true, undefined]);
});

it.each([
  "Rome 10-14 May, a hotel in Trastevere.",
  "Rome 10-14 May. We'd like to stay in Trastevere.",
  "Rome 10-14 May. We're thinking of staying in Trastevere.",
  "Rome 10-14 May. Cheap hotel in Trastevere.",
  "3 days in Rome, staying in Trastevere.",
])("chooses a hotel where only an area is wished: %s", async (text) => {
  const [stay] = ofKind(await read(text), "stay");
  expect([stay.what, stay.near.name]).toEqual([undefined, "Trastevere"]);
});

it.each(["Afternoon tea at a hotel in Monti.", "Lunch at a place near the Pantheon.", "We're in our sixties."])(
  "takes no bed from: %s",
  async (text) => {
    expect(ofKind(await inRome(text), "stay")).toEqual([]);
  },
);

it.each([
  ["€35 per student per day for food and entries.", { per: "person_day", excludes: ["lodging", "flights"] }],
  ["From Delhi, 50 euros a day.", { per: "day", excludes: ["flights"] }],
  ["€150 a day including the hotel.", { excludes: ["flights"] }],
  ["Our hotel is in Monti and we have €900 for spending.", { excludes: ["flights", "lodging"] }],
  ["From Leeds, landing 11:30pm, hotel in Monti, £300 between us.", { excludes: ["flights", "lodging"] }],
  ["Excursion budget is €400.", { only: "tickets" }],
])("knows what a sum is for: %s", async (text, money) => {
  expect(ofKind(await inRome(text), "money")).toMatchObject([money]);
});

it.each([
  "Followed by dinner for no more than 300 euros total.",
  "One afternoon tea under £60 a head.",
  "One of us runs 10k at dawn.",
  "One sushi omakase under 200 euros each.",
  "We need a fireworks spot, up to €250 each.",
  "Cheap seats are fine.",
  "An afternoon of luxury shopping.",
])("takes no budget from: %s", async (text) => {
  expect(ofKind(await inRome(text), "money")).toEqual([]);
});

it.each([
  ["I'm bringing fourteen 16-year-olds and two colleagues.", 17, 14],
  ["I'm bringing eight staff.", 9, null],
  ["Three mates from Brisbane. Two of us have tattoos.", 3, null],
  ["We are eight church ladies.", 8, null],
  ["Two sparkies from Perth.", 2, null],
  ["Travelers: father and two sons, 15 and 17.", 3, 2],
  ["Father-son trip. He's turning 13.", 2, 1],
  ["Three generations of women.", 3, null],
  ["I'm a single mum of two (4 and 9), going with my sister.", 4, 2],
  ["We are three generations, nine in all.", 9, null],
  ["We're taking Dad for his 80th: me, my husband, my brother and his wife.", 5, null],
  ["Three generations: grandparents, us, and kids of 4 and 8.", 6, 2],
  ["My daughter has an audition and she's 17. We're over from Dublin.", 2, 1],
  ["We're marrying there, just us and two witnesses.", 4, null],
  ["Our son is 16. His sister is 12.", null, 2],
  ["My first trip since my wife passed.", null, null],
])("counts the party of: %s", async (text, travelers, children) => {
  expect(statedOf(await read(`Rome 10-14 May. ${text}`))).toMatchObject({ travelers, children });
});

it.each([
  ["Our cruise leaves Seattle on Saturday July 17. We fly in from Dallas Thursday.", "Seattle", "07-15", "07-17"],
  ["We board a cruise in Barcelona on May 16. Our flight lands Friday the 14th.", "Barcelona", "05-14", "05-16"],
  ["Rome, December 28 to January 2. She works until the 31st.", "Rome", "12-28", "01-02"],
  ["Meetings in Mumbai on 24 and 25 February, and I'm keeping the 26th for myself.", "Mumbai", "02-24", "02-26"],
  ["3-8 May, arriving into Lisbon and flying out of Porto.", "Lisbon+Porto", "05-03", "05-08"],
  ["Lisbon July 12-15, then the train to Porto until the 18th.", "Lisbon 3+Porto 4", "07-12", "07-18"],
  ["Vienna then Prague, 5 to 10 October, three nights and two.", "Vienna 3+Prague 3", "10-05", "10-10"],
  ["Paris for 2 days then Reims for 2 days, 5-8 May.", "Paris 2+Reims 2", "05-05", "05-08"],
  ["A conference in Vienna on 12 and 13 October, arriving two days early.", "Vienna", "10-10", "10-13"],
  ["Berlin from Thursday 6 May to the following Monday.", "Berlin", "05-06", "05-10"],
  ["After ten days in Nepal we have 3-5 November in Bangkok before flying to Melbourne.", "Bangkok", "11-03", "11-05"],
  ["Staying in Brooklyn, New York, 3-6 May.", "New York", "05-03", "05-06"],
  ["Dental work in Bangkok at 9am on 9 and 11 February. There from the 8th to the 12th.", "Bangkok", "02-08", "02-12"],
  ["From Chennai, with a meeting in London on 18 March at 10am. I stay until Saturday.", "London", "03-17", "03-20"],
  ["Honolulu November 1-4, then Sydney November 6-9.", "Honolulu 3+Sydney 6", "11-01", "11-09"],
  [
    "I teach in Virginia and am taking my 18-year-old nephew to Rome and Florence as a gift, June 14-19.",
    "Rome+Florence",
    "06-14",
    "06-19",
  ],
  ["I'm in Madrid for a graduation, 8-12 July. We'd like a day in Toledo.", "Madrid", "07-08", "07-12"],
])("finds the route and dates of: %s", async (text, route, start, end) => {
  const wishes = await read(text);
  const { start_date, end_date } = statedOf(wishes);
  const stays = wishes.flatMap((wish) => wish.stays ?? []).map(({ name, days }) => (days ? `${name} ${days}` : name));
  expect([stays.join("+"), start_date.slice(5), end_date.slice(5)]).toEqual([route, start, end]);
});

it.each([
  ["Train home leaves Friday at 6.", [{ leg: "out", departs: "18:00" }]],
  ["Our early flight home is at 6.", [{ leg: "out", departs: "06:00" }]],
  ["Our train reaches Termini at 08:35.", [{ leg: "in", arrives: "08:35" }]],
  ["Our airport taxi comes at 3 pm on the last day.", [{ leg: "out", departs: "18:00" }]],
  ["We need to be at Fiumicino for a 2pm flight.", [{ leg: "out", departs: "14:00" }]],
  [
    "Flights: in 09:15, out 21:40.",
    [
      { leg: "in", arrives: "09:15" },
      { leg: "out", departs: "21:40" },
    ],
  ],
  ["Need to reach Fiumicino by 6 pm on Friday.", [{ leg: "out", departs: "20:30" }]],
  ["Our cruise ends at 8 am on Monday.", [{ leg: "in", mode: "ship", arrives: "08:00" }]],
  ["Could you leave me one afternoon for shopping?", []],
  ["We can't head out before 10:30.", []],
])("reads the journeys of: %s", async (text, journeys) => {
  expect(ofKind(await inRome(text), "journey")).toMatchObject(journeys);
});
