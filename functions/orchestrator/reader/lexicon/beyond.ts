import { lexicon } from "../grammar/rules.ts";

/** What travelers often ask for and a plan cannot hold, with what would help. */
export const BEYOND = {
  "Hiring a car": [
    "rent a car|renting a car|rental car|car rental|hire a car|hiring a car|car hire|hire car",
    "Cars are not booked or priced here.",
  ],
  Parking: ["parking|park the car", "The data holds no car parks. Ask your hotel."],
  "Traveling with a pet": [
    "my dog|our dog|a dog|my cat|our cat|dog friendly|pet friendly|service dog|guide dog|pets",
    "The data does not say where animals are allowed. Ask each place before you go.",
  ],
  "Somewhere to leave luggage": [
    "luggage storage|left luggage|store our bags|store our luggage|store luggage|store my bag|leave our bags|leave our luggage|lockers",
    "The data holds no luggage stores. Hotels and main stations usually keep bags.",
  ],
  "Entry papers or insurance": [
    "visa|visas|esta|etias|insurance|vaccinations",
    "Ask the country's consulate or your insurer.",
  ],
  "The hotel's hours": [
    "check in until|check in at|check in is|check in time|early check in|late checkout|late check out|check out at|check out by|checkout is|checkout at",
    "Ask the hotel. Most keep bags before and after, so the days are planned as usual.",
  ],
  "A city or museum pass": [
    "museum pass|museum passes|city pass|city passes|city card|museum card|roma pass|london pass|go city|citypass|rail pass|jr pass",
    "Passes are not in the data, so each ticket is priced singly.",
  ],
  "Toilets on the way": [
    "toilet|toilets|restroom|restrooms|bathroom breaks|loo|loos",
    "The data holds no toilets. Museums and restaurants have them.",
  ],
  "A phone connection": ["sim card|esim|sim|roaming", "The data holds nothing on phone plans."],
  "What to pack": [
    "what to pack|what to wear|packing list|should we pack|should i pack",
    "The plan gives each day's weather, and no packing list.",
  ],
  "A private guide or driver": [
    "private guide|a guide|private driver|a driver|photographer|babysitter|babysitting",
    "People cannot be hired here. Give the hours once you have booked, and they are kept free.",
  ],
  "Skipping the queues": [
    "skip the line|skip the lines|skip the queue|skip the queues|long lines|long queues|queuing|queueing",
    "Queues are not in the data. The checklist says what to book ahead.",
  ],
} as const;
export const beyond = lexicon<keyof typeof BEYOND>(
  Object.fromEntries(Object.entries(BEYOND).map(([meaning, [words]]) => [meaning, words])),
);
