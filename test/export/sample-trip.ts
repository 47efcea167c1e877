import { Plan } from "../../shared/trip/plan.ts";
import type { Trip } from "../../shared/trip/trip.ts";

export const MARKUP = "<img src=x onerror=alert(1)>";
export const AWKWARD = `${MARKUP}, a;b\\ "c" & ]]> [d](javascript:e) *f* _g_ \`h\` |\r\nEND:VEVENT\n# i\u001b[2J\u0000\u202E`;
/** The same, as one line with no control character. */
export const AWKWARD_AS_TEXT = `${MARKUP}, a;b\\ "c" & ]]> [d](javascript:e) *f* _g_ \`h\` | END:VEVENT # i [2J`;

const DATE = "2027-04-05";
const HOTEL = { latitude: 35.7101, longitude: 139.7902 };
const TEMPLE = { latitude: 35.7148, longitude: 139.7967 };
const TABLE = { latitude: 35.7119, longitude: 139.7947 };

const timed = (start: string, end: string, date = DATE) => ({
  start_time: `${date}T${start}:00+09:00`,
  end_time: `${date}T${end}:00+09:00`,
});
const yen = (amount: number) => ({ amount, currency: "JPY" });

interface Overrides {
  /** Stands in for every name and sentence. */
  text?: string;
  /** Stands in for every link. */
  link?: string;
  source?: string;
}

/** Two days in Tokyo, with something in every part of the plan. */
export function sampleTrip({ text, link, source = "guide" }: Overrides = {}): Trip & { plan: Plan } {
  const say = (usual: string) => text ?? usual;
  const url = link ?? "https://example.org/a?b=1&c=(2)";
  const leg = (origin: object, destination: object, start: string, end: string, to: string) => ({
    event_type: "travel",
    ...timed(start, end),
    origin,
    destination,
    transport_mode: "walking",
    transport_description: say(`Walk to ${to}`),
    estimated_travel_time_minutes: 10,
    distance_km: 0.8,
    source: "estimate",
  });
  const temple = {
    id: "temple",
    name: say("Senso-ji"),
    local_name: say("浅草寺"),
    summary: say("The oldest temple in the city."),
    location: TEMPLE,
    website: url,
    source,
    address: say("2-3-1 Asakusa"),
    price: yen(500),
    estimated_visit_duration_minutes: 90,
    book_days_ahead: 3,
    unconfirmed: ["hours"],
    opening_hours: [{ day_of_week: "monday", open_time: "06:00:00", close_time: "17:00:00" }],
  };
  const restaurant = { id: "table", name: say("Daikokuya"), location: TABLE, cuisines: [say("tempura")] };
  const weather = { date: DATE, kind: "forecast", summary: say("showers"), high_c: 18, low_c: 9, rain_chance: 0.6 };
  const slice = { origin: "LHR", destination: "HND", date: DATE, departure: null, arrival: null, stops: null };
  const plan = Plan.parse({
    request: {
      ...{ start_date: DATE, end_date: "2027-04-06", days: 2, travelers: 2, children: 0, rooms: 1 },
      ...{ pace: "moderate", currency: "JPY", interests: [say("history")] },
    },
    days: [
      {
        date: DATE,
        city: say("Tokyo"),
        time_zone: "Asia/Tokyo",
        weather: { ...weather, rain_mm: 3, source },
        events: [
          leg(HOTEL, TEMPLE, "09:20", "09:30", "Senso-ji"),
          { event_type: "visit", ...timed("09:30", "11:00"), place: temple, cost: 1000 },
          {
            event_type: "pause",
            ...timed("11:00", "11:50"),
            kind: "free_time",
            description: say("Free time"),
            location: TEMPLE,
          },
          leg(TEMPLE, TABLE, "11:50", "12:00", "Daikokuya"),
          {
            event_type: "meal",
            ...timed("12:00", "13:00"),
            meal_slot: "lunch",
            restaurant,
            synthetic: false,
            cost: 4000,
          },
        ],
      },
      {
        date: "2027-04-06",
        city: say("Tokyo"),
        time_zone: "Asia/Tokyo",
        weather: null,
        events: [
          {
            event_type: "meal",
            ...timed("12:00", "13:00", "2027-04-06"),
            meal_slot: "lunch",
            restaurant: null,
            synthetic: true,
          },
        ],
      },
    ],
    unscheduled_places: [{ name: say("Ghibli Museum"), reason: say("It is closed on both days.") }],
    budget: {
      ...{ currency: "JPY", limit: 15_000, total: 17_000, within_limit: false, over_by: 2000 },
      advice: [say("Raise the budget.")],
      lines: [
        { category: "tickets", amount: 1000, basis: say("1 paid sight") },
        { category: "food", amount: 4000, basis: say("1 lunch") },
        { category: "lodging", amount: 12_000, basis: say("1 night") },
      ],
      rates: [{ from: "USD", to: "JPY", rate: 150, date: "2027-01-11", source: say("a bank") }],
    },
    lodging: [
      {
        ...{ id: "inn", name: say("Asakusa Inn"), location: HOTEL, website: url, tier: "budget", rate: "estimate" },
        ...{ nightly: yen(12_000), city: say("Tokyo"), check_in: DATE, check_out: "2027-04-06", nights: 1, rooms: 1 },
        ...{ total: 12_000, synthetic: false, reason: say("It is near the temple.") },
      },
    ],
    flights: {
      origin: "London",
      booked: false,
      offers: [
        {
          ...{
            fare: "estimate",
            carrier: null,
            slices: [{ ...slice, duration_minutes: 840 }],
            search_url: url,
            source,
          },
          ...{ price: yen(150_000), price_range: { low: yen(100_000), high: yen(200_000) } },
        },
      ],
    },
    happenings: [
      {
        ...{ name: say("Blossom Festival"), city: "Tokyo", date: DATE, time: null, approximate: true, venue: null },
        ...{ summary: say("Picnics under the trees."), url, source },
      },
    ],
    briefing: {
      statements: [
        {
          city: "Tokyo",
          topic: "customs",
          text: say("Nobody tips."),
          citation: { passage_id: "1", source: say("A guide"), url },
        },
      ],
      holidays: [{ date: DATE, name: say("Spring Day"), country_code: "JP" }],
    },
    ideas: ["Tokyo", "Kyoto"].map((city) => ({
      ...{
        destination: say(city),
        country: "Japan",
        reasoning: say(`${city} is in bloom.`),
        estimated_total: yen(90_000),
      },
      ...{ within_limit: false, budget: [], flights: null, lodging: null, caveats: [say("It is crowded.")] },
    })),
    checklist: [{ what: say("A room at the inn"), for_date: DATE, book_by: "2027-03-15", late: false, url }],
    narrative: say("Two days among temples."),
    remembered: [{ id: "memory", text: say("Likes gardens") }],
    changes: [say("Day 1 drops the tower.")],
    assumptions: [say("You are two.")],
    warnings: [
      { code: "general", message: say("Carry cash.") },
      { code: "day", message: say("Trains run late."), date: DATE },
      { code: "stop", message: say("The gate is being mended."), date: DATE, place_id: "temple" },
    ],
    errors: [{ agent: "events", code: "upstream", message: say("The listings did not answer.") }],
    violations: [],
    partial: true,
    confidence: "low",
    sources: [{ name: say("Open data"), attribution: say("By its contributors"), url }],
  });
  const trip = { id: "SAMPLE", created_at: "2027-01-11T10:00:00.000Z", execution_url: null, revises: "EARLIER" };
  return { ...trip, status: "succeeded", title: say("2 days in Tokyo"), message: text, plan };
}

/** A phrase from each part of the sample, which every readable format must show. */
export const EVERY_PART = [
  "2 days in Tokyo",
  "Two days among temples.",
  "Day 1 drops the tower.",
  "The listings did not answer.",
  "Showers: 9 to 18 °C, 60% chance of rain",
  "Public holiday: Spring Day.",
  "Trains run late.",
  "~10 min · 800 m",
  "open 06:00–17:00",
  "The gate is being mended.",
  "Lunch at Daikokuya",
  "hours unknown",
  "Lunch nearby",
  "Kyoto is in bloom.",
  "Asakusa Inn",
  "¥100,000–¥200,000",
  "¥2,000 over the limit of ¥15,000",
  "Raise the budget.",
  "1 USD = 150 JPY",
  "book by Mon 15 Mar",
  "It is closed on both days.",
  "Blossom Festival",
  "Nobody tips.",
  "A guide",
  "Likes gardens",
  "You are two.",
  "Carry cash.",
  "By its contributors",
];
