import { describe, expect, it } from "vitest";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { statedOf } from "../../../../shared/wishes/request-view.ts";
import { TODAY } from "../../../support/in-memory.ts";
import { called, inRome, read } from "./in-rome.ts";
import { LABELLED } from "./labelled.ts";

// Model-written and model-labelled. Each row stands for a way to say something, and is read with the city's own names.

describe("a long post", () => {
  it.each([
    [
      "We have 5 nights in Rome before taking the train to Naples. Just my wife and me. We saw Florence years ago.",
      "Rome",
      6,
      2,
    ],
    ["My wife, her parents and I go to Paris for 6 nights. We have 3 weeks of leave in total.", "Paris", 7, 4],
    [
      "Originally we planned 7 days but now it's only 4. Amsterdam. It'll be me, my sister and her 8 year old.",
      "Amsterdam",
      4,
      3,
    ],
    ["Torn between Prague and Vienna, but we've settled on Vienna. 3 nights, the two of us.", "Vienna", 4, 2],
    [
      "Me + 3 mates, San Francisco for 4 nights, then we drive to LA but that part is already planned.",
      "San Francisco",
      5,
      4,
    ],
    ["In London for a conference June 7-9, and I'll tack on 3 extra days after. Travelling solo.", "London", 6, 1],
    ["Christmas is with the in-laws, then Paris Dec 27-30, just my wife and me.", "Paris", 4, 2],
    ["My mother lived in Berlin in 1970. I'm going alone for 3 days and want Checkpoint Charlie.", "Berlin", 3, 1],
    ["Was going to do 5 days in Prague but work says no, so make it 3. Just me.", "Prague", 3, 1],
    ["My son is studying in Florence and I'm visiting Feb 25-28 by myself. I'd like to see Pisa.", "Florence", 4, 1],
    [
      "Four architects. The prize-giving is in Madrid on Friday 7 May. We arrive on the 6th and leave on the 9th.",
      "Madrid",
      4,
      4,
    ],
    ["I land at Fiumicino on 14 October and leave on the 17th. Just me.", "Rome", 4, 1],
    ["bkk 3 days, there were 6 of us but two bailed", "Bangkok", 3, 4],
    ["Lisbon with a toddler, are we mad? Two parents plus a 2yo, 2 days. EDIT: 3 days", "Lisbon", 3, 3],
  ])("gives its city, length and party: %s", async (text, city, days, travelers) => {
    expect(statedOf(await read(text))).toMatchObject({ destinations: [city], days, travelers });
  });

  it("says which city it left outside the plan", async () => {
    const { notes, wishes } = await readMessage("4 nights in Berlin, and we go on to Prague afterwards", {
      today: TODAY,
    });
    expect(notes).toEqual([expect.stringMatching(/^Prague was taken to lie outside/)]);
    expect(wishes).toContainEqual(expect.objectContaining({ kind: "other", meaning: "Going on to Prague" }));
  });

  it("asks for nothing in the writer's story or a question on the side", async () => {
    const wishes = await inRome("My father worked in Ohio and I gained six pounds there. Are the beaches dirty?");
    expect(wishes).toMatchObject([{ kind: "other", meaning: "A question" }]);
  });
});

it("keeps a city that is mistyped once its own names are known", async () => {
  for (const { text, facts } of LABELLED.filter(({ text }) => /barcelnoa|flornece|amsterdm|lhr-jfk/.test(text)))
    expect(statedOf(await read(text)).destinations.join("+"), text).toBe(facts.to);
});

describe("polarity", () => {
  it.each([
    "Pantheon - no.",
    "Pantheon absolutely not.",
    "The Pantheon sounds like a tourist trap.",
    "The Pantheon is too crowded for us.",
    "Done the Pantheon.",
    "The Pantheon we have seen already.",
    "We did the Pantheon on our honeymoon and feel no need to repeat it.",
    "A friend was robbed at the Pantheon and my wife refuses to set foot there.",
    "Friends raved about the Pantheon but my wife is unmoved.",
    "Saving the Pantheon for another time.",
    "Please keep us out of the Pantheon.",
    "If you send me to the Pantheon I will scream.",
    "We thought about the Pantheon but the queues put us off.",
    "The Pantheon would bore the kids.",
    "I'd give the Pantheon a miss.",
    "We want to steer well clear of the Pantheon.",
    "We'd find the Pantheon too upsetting.",
    "Is the Pantheon worth it? Never mind, we hate being jostled, leave it out.",
    "We'll leave the Pantheon to the crowds.",
    "The Pantheon is a bit grand for us.",
    "I doubt we'll have time for the Pantheon.",
    "Skip the Pantheon. Everybody says the Pantheon is all scaffolding now.",
    "Yeah nah to the Pantheon.",
    "The Pantheon interests us not.",
    "pantheon no too far",
    "What I DON'T want: queues, the Pantheon.",
    "Friends raved about the Pantheon but that will have to wait.",
    "Nothing grim like the Capuchin Crypt or the Pantheon.",
    "Our son says we must do the Pantheon but at our age, no thank you.",
    "The Pantheon probably isn't realistic.",
    "His mother has forbidden the Pantheon.",
    "You can keep your Pantheon.",
    "The Pantheon is for another trip.",
    "People keep pushing the Pantheon but no.",
  ])("leaves out: %s", async (text) => {
    const wishes = await inRome(text);
    expect([called(wishes, "skip").includes("Pantheon"), called(wishes, "visit")]).toEqual([true, []]);
  });

  it.each([
    "No churches please, except the Pantheon.",
    "Apart from the Pantheon we have no must-sees.",
    "Apart from that we want the Pantheon.",
    "I couldn't go home without seeing the Pantheon.",
    "Everyone tells me to skip the Pantheon but I want to see it anyway.",
    "What I never get to do is the Pantheon.",
    "We were planning to see the Pantheon.",
    "My wife will never forgive me if we don't see the Pantheon.",
    "We can hardly go to Rome and not see the Pantheon.",
    "Everyone says the Pantheon is overrated but I want to judge for myself.",
    "The Pantheon or the Forum, not both.",
    "The Pantheon is non negotiable, I don't care how crowded.",
    "I cried at the Pantheon in 2010 and want my wife to see it.",
    "I can't imagine not seeing the Pantheon.",
    "The Pantheon and the Forum are my two. I'd rather not take any taxis.",
    "No way are we skipping the Pantheon.",
    "I saw the Pantheon in 2015 but my husband hasn't.",
    "The Pantheon is too good to miss.",
    "Don't put the Pantheon and the Colosseum on the same day.",
  ])("goes to: %s", async (text) => {
    const wishes = await inRome(text);
    expect([called(wishes, "visit").includes("Pantheon"), called(wishes, "skip").includes("Pantheon")]).toEqual([
      true,
      false,
    ]);
  });
});

it.each([
  [
    "A Zoom at 4pm on Tuesday, takes an hour.",
    { kind: "commitment", when: { days: ["tuesday"], start: "16:00", minutes: 60 } },
  ],
  ["An audition Thursday at 11, should be done by 1.", { kind: "commitment", when: { start: "11:00", end: "13:00" } }],
  ["Strategy session Thursday 9-1.", { kind: "commitment", when: { start: "09:00", end: "13:00" } }],
  ["The match is Tuesday at 9pm so block 8 to 11.", { kind: "commitment", when: { start: "20:00", end: "23:00" } }],
  ["Keep Tuesday morning clear, I have a job interview.", { title: "job interview", when: { part: "morning" } }],
  ["Meetings 9-2 Monday and Tuesday. Correction: Monday and Wednesday.", { when: { days: ["monday", "wednesday"] } }],
  [
    "The baby goes down at 12:30 for about two hours.",
    { title: "nap", when: { daily: true, start: "12:30", minutes: 120 } },
  ],
  ["We have a reservation at Roscioli Tuesday 8:30pm.", { kind: "table", booked: true, when: { start: "20:30" } }],
  ["Lunch no later than 12:30.", { kind: "table", meal: "lunch", when: { start: "12:00" } }],
  [
    "Got Colosseum tickets! Tuesday at 9:15.",
    { kind: "visit", booked: true, when: { days: ["tuesday"], start: "09:15" } },
  ],
  ["Is Tivoli doable? If so put it on the last day.", { kind: "visit", when: { days: [-1] } }],
  ["I'll be asleep until noon.", { kind: "limit", start: "12:00" }],
  ["Two activities tops.", { kind: "limit", max_stops: 2 }],
  ["We have to leave for the airport by 2pm on Friday.", { kind: "journey", leg: "out", departs: "17:00" }],
  ["My knees aren't what they used to be.", { kind: "need", mobility: "slow" }],
  ["Nobody in our group eats pork.", { kind: "need", allergy: "pork" }],
  ["I get seasick.", { kind: "skip", what: { name: "boats" } }],
  ["Crashing on a friend's sofa.", { kind: "stay", paid: true }],
  ["We each have $700.", { kind: "money", amount: 700, per: "person" }],
  ["We love craft beer and techno.", { kind: "taste", likes: ["nightlife", "clubbing", "beer"] }],
  ["I know everyone eats at 10 there but we want dinner at 7.", { kind: "table", when: { start: "19:00" } }],
  ["He tires of churches, so two a day at most.", { kind: "limit", max_stops: 2, of: "churches" }],
  ["The Pantheon any day but Monday.", { kind: "visit", not_on: ["2027-05-10"] }],
  ["The Pantheon the day after we arrive.", { kind: "visit", when: { days: [2] } }],
  ["Save the Pantheon for last.", { kind: "visit", when: { days: [-1] } }],
  ["Meetings 9 to 12 every day except Friday.", { when: { days: expect.not.arrayContaining(["friday"]) } }],
  ["We have Colosseum tickets for the 12th. 3pm entry.", { booked: true, when: { start: "15:00" } }],
  ["A concert on Tuesday at 7 (out around 10).", { kind: "commitment", when: { start: "19:00", end: "22:00" } }],
  ["We run out of steam after three sights.", { kind: "limit", max_stops: 3 }],
  ["She can't have gluten.", { kind: "need", diet: "gluten_free" }],
  ["The Pope's audience on Wednesday.", { what: { name: "Papal Audience" }, when: { days: ["wednesday"] } }],
  ["We fancy cycling along the Appian Way.", { kind: "visit", what: { name: "Appian Way Bike Tour" } }],
  ["We'd like to climb the dome of St Peter's.", { what: { name: "St Peter's Dome" } }],
  ["His sister wants to make pizza.", { kind: "visit", what: { name: "pizza class" } }],
  ["They need tea by 6.", { kind: "table", meal: "dinner", when: { start: "17:30" } }],
  ["Colosseum - 11th, 9.30 entry.", { when: { days: ["2027-05-11"], start: "09:30" } }],
  ["We are not early risers, 10 is the earliest we can manage.", { kind: "limit", start: "10:00" }],
  ["I can walk for miles but my wife can't do more than 20 minutes.", { longest_walk_minutes: 20 }],
  ["Lunch with friends on Tuesday so don't book anything 12 to 3.", { when: { start: "12:00", end: "15:00" } }],
  ["The Pantheon not on a Wednesday.", { kind: "visit", not_on: ["2027-05-12"] }],
  ["colloseum def", { kind: "visit", what: { name: "Colosseum" } }],
  ["For the boys the school of gladiators.", { kind: "visit", what: { name: "Gladiator School" } }],
  ["nothin b4 11am", { kind: "limit", start: "11:00" }],
  ["Investor lunch Wednesday 12-2:30 is set.", { kind: "commitment", when: { start: "12:00", end: "14:30" } }],
  ["Please leave 2.30 to 4.30 clear every day.", { kind: "commitment", when: { daily: true, start: "14:30" } }],
  ["Margaret can manage about ten minutes on foot at a stretch.", { longest_walk_minutes: 10 }],
  ["We eat late, never before 8:30.", { kind: "table", meal: "dinner", when: { start: "20:30" } }],
  ["Please keep us off buses.", { kind: "limit", avoid_modes: ["transit"] }],
  ["We want to treat ourselves on the hotel.", { kind: "stay", tier: "luxury" }],
  ["Two vegans.", { kind: "need", diet: "vegan" }],
  ["First sight by 8:30 each day.", { kind: "limit", start: "08:00" }],
  [
    "Little one still naps so we need to be back at the hotel from 2 to 4 every afternoon.",
    { title: "nap", when: { daily: true, start: "14:00", end: "16:00" } },
  ],
  ["Lots of wine bars.", { kind: "taste", likes: ["wine bars"] }],
])("reads one wish in: %s", async (text, wish) => {
  expect(await inRome(text)).toMatchObject([wish]);
});

it.each([
  [
    "Berlin 3 to 7 May. I'd like to see the Jewish Museum and the New Synagogue, and go to Sachsenhausen on the Thursday. I don't think I'll want any other sightseeing that day.",
    [
      { kind: "visit", what: { name: "Jewish Museum" } },
      { kind: "visit", what: { name: "New Synagogue" } },
      { kind: "visit", what: { name: "Sachsenhausen" }, when: { days: ["thursday"] } },
      { kind: "limit", max_stops: 1, when: { days: ["thursday"] } },
    ],
  ],
  [
    "Milan, 13-15 May. I'd like an evening at La Scala if there is anything on.",
    [{ kind: "visit", what: { name: "La Scala" }, when: { part: "evening" } }],
  ],
])("gives a time only to what it was said of: %s", async (text, expected) => {
  const wishes = (await read(text)).filter(({ kind }) => kind !== "trip");
  expect(wishes.map(({ said, ...wish }) => wish)).toEqual(expected);
});

it("holds a span that runs from one day into the next", async () => {
  expect((await inRome("Shabbat from Thursday 4pm through all of Friday.")).map(({ when }) => when)).toEqual([
    { days: ["thursday"], start: "16:00", end: "23:59" },
    { days: ["friday"], start: "06:00", end: "23:59" },
  ]);
});

it("keeps an unknown item of a list by its own words, with its own time only", async () => {
  expect(await inRome("We want the Pantheon, a tarantella evening and mosaics.")).toMatchObject([
    { kind: "visit", what: { name: "Pantheon" } },
    { kind: "visit", what: { name: "tarantella" }, when: { part: "evening" } },
    { kind: "taste", likes: ["mosaics"] },
  ]);
  const [first, second] = await inRome("The Wednesday papal audience and the catacombs.");
  expect([first.when, second.when]).toEqual([{ days: ["wednesday"] }, undefined]);
});

it("takes a cruise stop for no love of boats, and a safari for one of animals", async () => {
  expect((await read("Cruise stop in Barcelona on 8 June")).filter(({ kind }) => kind === "taste")).toEqual([]);
  expect(statedOf(await read("A safari in August")).interests).toEqual(["animals"]);
});

it.each([
  ["Honolulu 1-6 Feb. His father served on the Missouri.", "Battleship Missouri Memorial"],
  ["Prague 3-6 Dec. We'd like the castle.", "Prague Castle"],
  ["New York 2-6 Dec. She wants to skate at the Rockefeller.", "Ice Skating at Rockefeller Center"],
  ["Kyoto 3 days, kinkakuji and a ryokan", "Kinkaku-ji"],
])("knows the sight that is meant by: %s", async (text, name) => {
  expect(called(await read(text), "visit")).toEqual([name]);
});

it("reads a pasted train ticket as its journeys, and nothing else", async () => {
  const wishes = await read(
    "Your ticket: Eurostar 9014, London St Pancras 07:01 to Paris Gare du Nord 10:20, Fri 14 May 2027, coach 9 seats 41, 42. Return: Mon 17 May Paris Gare du Nord 18:13 to London St Pancras 19:30. Please plan our days.",
  );
  expect(statedOf(wishes)).toMatchObject({ destinations: ["Paris"], days: 4 });
  expect(wishes.filter(({ kind }) => kind !== "trip")).toMatchObject([
    { leg: "in", mode: "train", booked: true, arrives: "10:20" },
    { leg: "out", mode: "train", booked: true, departs: "18:13" },
  ]);
});

it("takes a busy year for no pace, and what a plan covers for nothing paid", async () => {
  expect(await inRome("Work has been busy. We'd like a plan covering the main sights.")).toMatchObject([
    { kind: "taste" },
  ]);
});

it("gives a commitment with no day or hour an empty `when`", async () => {
  expect(await inRome("A dentist appointment at some point.")).toMatchObject([{ kind: "commitment", when: {} }]);
});

it("doubts at most one in ten plain requests", async () => {
  const plain = [
    "Hi! Hope you're all having a good week. We're really excited to be going to Lisbon for 4 days in May. It's been on our list forever. Any help would be hugely appreciated!",
    "Hello, could you put together three days in Vienna for me and my husband? We've just retired and are treating ourselves. Many thanks, Susan",
    "Good morning. I would be most grateful for an itinerary for five days in Kyoto in April. My wife has always wanted to go. Kind regards, Mr. Patel",
    "hey! 3 days in berlin in june w/ my gf. we've both had a rough year and really need this. cheers",
    "Sorry if this has been asked a million times. First trip abroad since the kids left home! 5 days in Rome in October, two adults. Thanks for reading.",
    "I just finished my PhD and am rewarding myself with a week in Tokyo in March. I've no clue where to begin, so anything helps.",
    "We won a trip to Paris in a raffle, believe it or not! 4 nights in June for two. What would you do?",
    "My partner surprised me with tickets to Prague for my 30th. We go 12-15 March. I'm usually the planner but work has been insane. Can you take it from here?",
    "Planning isn't my strong suit. Two of us, Barcelona, 4 days in September. Go wild.",
    "Dear team, I hope this message finds you well. We require a 3 day programme in Madrid for 4 adults in May. I look forward to hearing from you.",
    "Long story short, our original holiday fell through so we're off to Porto instead, 3 nights from 9 April. Don't know a thing about the place.",
    "Hi folks, Aussie here. It's a long way for us so we want to get it right. London, 6 days, July, two adults. Ta!",
    "Been saving for two years for this. New York for 5 days in December with my sister. Super excited!! Thank you so so much",
    "A friend recommended this tool. Let's see how it does: 2 days in Milan in February.",
    "I'm hopeless at this sort of thing. Would you mind sketching out a weekend in Amsterdam for a couple in their forties? Much appreciated.",
    "We're from Ohio and have never been to Europe. We don't speak Italian. 4 days in Florence in May. What do you think we should do?",
    "Happy new year everyone! Starting to think about our summer trip: Istanbul, 5 days, July, 2 adults. All suggestions gratefully received.",
    "Hello, a colleague recommended you. Would you mind putting together 3 days in Rome? We'd be glad of a plan for each day.",
    "Quick one: 3 days Seattle in August, solo. Nothing set in stone yet. Open to anything really.",
    "It's our first holiday without the kids in ten years. Venice, 3 nights in April. Looking forward to your ideas, thanks a million.",
    "Apologies for my English, it is not my mother tongue. We come to London for 4 days in May, me and my wife. Please make a nice plan. Have a nice day!",
  ];
  const doubted = await Promise.all(
    plain.map(async (text) => (await read(text)).some(({ kind, meaning }) => kind === "other" && !meaning)),
  );
  expect(plain.filter((_, at) => doubted[at]).length).toBeLessThanOrEqual(plain.length / 10);
});
