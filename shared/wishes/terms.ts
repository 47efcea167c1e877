import * as z from "zod";
import type { City, Stay } from "../trip/city.ts";
import type { Waypoint } from "../trip/day-setting.ts";
import { sunsetOf } from "../trip/daylight.ts";
import type { PauseEvent } from "../trip/event.ts";
import { type Facts, Lookup, type Terminal } from "../trip/facts.ts";
import type { Happening } from "../trip/findings.ts";
import { distanceKm, type NamedPoint } from "../trip/geo.ts";
import type { Hotel, Place, Restaurant, Span } from "../trip/place.ts";
import type { TripRequest } from "../trip/trip-request.ts";
import type { CostCategory, JourneyMode, MealSlot, Pace, Tier, TransportMode } from "../trip/vocabulary.ts";
import { datesOf, dayInWords, type When } from "../trip/when.ts";
import { counted, listed } from "../trip/wording.ts";
import type { What } from "./parts.ts";

// The terms on which a trip is planned: what its wishes come to, in words that know no kind of wish. Times are minutes
// after the day's midnight, and amounts are in the budget's currency.

/** What a step has to say of a wish. Only the checker says whether it was kept. */
export const Remark = z.object({
  wish: z.string(),
  weight: z
    .enum(["obstacle", "caveat", "aside"])
    .describe("An obstacle is told if the wish is not kept; a caveat makes a kept one `partly`; an aside is just told"),
  text: z.string(),
});
export type Remark = z.infer<typeof Remark>;

const SAME_TOWN_KM = 15;

type Wished = { id: string };

export interface DayTerms {
  date: string;
  /** The index of its stay. */
  stay: number;
  city: City;
  pace: Pace;
  start?: number;
  end?: number;
  maxStops?: number;
  minStops?: number;
  maxWalking?: number;
  maxActive?: number;
  /** A taxi will do, but they have no car to go from city to city in. */
  noCar?: boolean;
  modes: TransportMode[];
  avoidModes: TransportMode[];
  caps: { sights: string[]; most: number; of: string }[];
  /** Hours that a visit to these sights keeps clear of, unless it has a time of its own. */
  notDuring: { sights: string[]; span: Span }[];
  /** Meals that are wished for, perhaps at other than the city's hours, or wished away. Breakfast needs an entry. */
  meals: Partial<
    Record<MealSlot, { wishes: string[]; starts?: Span; minutes?: number; nearHotel?: boolean; none?: boolean }>
  >;
}

/** Time that is kept clear, once, starting in one of `starts`. */
export interface Hold {
  /** Empty for what nobody asked for. */
  wish: string;
  kind: PauseEvent["kind"];
  title: string;
  starts: Record<string, Span>;
  minutes: number;
  at: Waypoint | "hotel" | "centre";
  /** Where it really is, as the traveler gave it. */
  address?: string;
  /** It stands in for any meal that it overlaps. */
  feeds?: boolean;
  /** One dresses for it, so an hour at the hotel comes before. */
  formal?: boolean;
  /** When one must come to get a place, as HH:MM. */
  beThere?: string;
  /** Whether it was given an hour, or only a part of the day. */
  hour?: "exact" | "loose";
  /** A rest or free time of every day. */
  routine?: boolean;
  /** No sight comes shortly before it, and one is there well ahead. */
  weighty?: boolean;
}

export interface SightTerms {
  /** The wishes that ask for it. With none it is not required, but may still stretch a day. */
  wishes: string[];
  /** By date: when it may start. Absent: whenever it is open. */
  starts?: Record<string, Span>;
  minutes?: number;
  /** At a wished hour, the visit may be cut to what is left before closing. */
  shortened?: number;
  booked?: boolean;
  /** What was asked for, where its name does not say it. */
  purpose?: string;
  /** It is best seen before the crowds. */
  early?: boolean;
  /** Where it goes, other things being equal. */
  preferredDate?: string;
}

/** One meal at one of these restaurants, on one of these days. */
export interface Seating {
  wish: string;
  dates: string[];
  slots: MealSlot[];
  starts?: Span;
  /** Best first. */
  restaurants: Restaurant[];
  /** A special meal is not hurried. */
  minutes?: number;
  /** The traveler's word for it beats the data's opening hours. */
  booked?: boolean;
  /** It is one of every day's, so it is had wherever is nearest. */
  ordinary?: boolean;
  /** The traveler has said what it may cost, and these are within that. */
  capped?: boolean;
}

/** Rules sights or restaurants out. A need's bar holds even against a wish for the place. */
export interface Bar {
  wish: string;
  sights?: Set<string>;
  tables?: Set<string>;
  dates?: string[];
  /** With `dates`: the meals that it is about. */
  slots?: MealSlot[];
  hard?: boolean;
  /** The diet that these restaurants are not listed for. */
  diet?: string;
  /** It names the place itself, and not a kind. */
  named?: boolean;
  /** It rules out what is famous, for no other reason. */
  ofFame?: boolean;
  reason: string;
}

export interface JourneyTerms {
  wishes: string[];
  mode?: JourneyMode;
  /** By name alone where the data lacks it. */
  terminal?: Terminal | What;
  endTerminal?: Terminal | What;
  date?: string;
  departs?: number;
  arrives?: number;
  minutes?: number;
  service?: string;
  booked?: boolean;
}

export interface LodgingTerms {
  wishes: string[];
  hotel?: Hotel;
  near?: NamedPoint;
  tier?: Tier;
  notTier?: Tier;
  styles: string[];
  not: Set<string>;
  nightlyBelow?: number;
  paid?: boolean;
}

export interface MoneyTerms {
  limit: number | null;
  /** What to aim for, under any limit. */
  target?: number;
  only: Partial<Record<CostCategory, number>>;
  nightly?: number;
  excluded: Set<CostCategory>;
}

/** What the wishes are lowered against. */
export interface Ground {
  request: TripRequest;
  stays: Stay[];
  facts: Facts;
  /** For each stay: its hotels, and those that the wishes name, by their key. */
  hotels: { choices: Hotel[]; named: { key: string; hotel: Hotel }[] }[];
  happenings: Happening[];
}

export class Terms {
  readonly lookup: Lookup;
  readonly dates: string[];
  readonly days: DayTerms[];
  readonly holds: Hold[] = [];
  readonly sights = new Map<string, SightTerms>();
  /** Factors on sights' scores. */
  readonly weights = new Map<string, number>();
  /** Minutes at the sights that a passion gives more than the usual. */
  readonly lingering = new Map<string, number>();
  /** Sights that are best seen before the crowds, if they are seen. */
  readonly early = new Set<string>();
  /** Further factors, by how well a sight suits those who travel. At 0 it is seen only if it is asked for. */
  readonly suits = new Map<string, number>();
  /** By wish: the order, as sights' ids and meal slots, in which a day is first tried while that wish is fresh. */
  readonly sequences = new Map<string, { date: string; keys: string[] }>();
  readonly pairs: { first: string; second: string; ordered: boolean; sameDay: boolean }[] = [];
  readonly seatings: Seating[] = [];
  /** Points on restaurants' scores. */
  readonly appeal = new Map<string, number>();
  readonly bars: Bar[] = [];
  /** The way into each stay, and last the way home. */
  readonly journeys: JourneyTerms[];
  readonly lodging: LodgingTerms[];
  readonly money: MoneyTerms = { limit: null, only: {}, excluded: new Set() };
  readonly party: {
    rideSooner?: boolean;
    stepFree?: boolean;
    isFrail?: boolean;
    shunsCrowds?: boolean;
    /** In a day, whatever its pace: sights, and minutes at them and between them. */
    mostStops?: number;
    mostMinutes?: number;
    byTaxi?: boolean;
    longestWalk?: number;
  } = {};
  /** All before this moment has been lived. */
  now?: { date: string; minutes: number; late: number; at?: Waypoint };
  /** To be done once every wish is lowered. */
  readonly afterwards: (() => void)[] = [];
  readonly remarks: Remark[] = [];
  /** By wish: the days that could be better for it, though they break nothing. */
  readonly reopened = new Map<string, string[]>();

  constructor(
    readonly ground: Ground,
    /** The wishes' ids, in order. */
    private readonly order: string[],
  ) {
    const { stays, facts } = ground;
    this.lookup = new Lookup(facts);
    this.days = stays.flatMap(({ city, dates }, stay) =>
      dates.map(
        (date): DayTerms => ({
          date,
          stay,
          city,
          pace: "moderate",
          modes: [],
          avoidModes: [],
          caps: [],
          notDuring: [],
          meals: {},
        }),
      ),
    );
    this.dates = this.days.map(({ date }) => date);
    this.journeys = Array.from({ length: stays.length + 1 }, () => ({ wishes: [] }));
    this.lodging = stays.map(() => ({ wishes: [], styles: [], not: new Set() }));
  }

  /** The days that a wish names. If it names any that the trip lacks, that is its obstacle. */
  daysOf(wish: Wished, when: When | undefined): DayTerms[] {
    const outside = when?.days?.filter((ref) => datesOf({ days: [ref] }, this.dates).length === 0) ?? [];
    if (outside.length > 0) {
      const text = `The trip, of ${counted(this.dates.length, "day")} from ${dayInWords(this.dates[0] as string)}, does not include ${listed(outside.map(dayInWords))}.`;
      this.caveat(wish, text);
    }
    const dates = datesOf(when, this.dates);
    return this.days.filter(({ date }) => dates.includes(date));
  }

  sunset({ city, date }: DayTerms): number | undefined {
    return sunsetOf(city, date);
  }

  /** The days on which a place can be reached. The day of moving on may be spent in either city. */
  daysNear(place: Place | Restaurant, days: DayTerms[] = this.days): DayTerms[] {
    const city = this.lookup.cityOf(place);
    const isThere = (day: DayTerms): boolean => day.city.id === city && !this.ground.stays[day.stay]?.open;
    const leavesLate = (day: DayTerms): boolean => {
      const before = this.days[this.days.indexOf(day) - 1];
      return before !== undefined && isThere(before) && this.journeys[day.stay]?.departs !== undefined;
    };
    return days.filter((day) => isThere(day) || leavesLate(day));
  }

  /** Where a name lies: at the traveler's own position for it, or where the data has it. */
  pointOf(what: What): Waypoint | undefined {
    if (what.location) return { name: what.name, location: what.location };
    const { sort, point, terminal } = this.lookup.meaning(what);
    const venue =
      sort === "kind" ? undefined : (this.lookup.sightsCalled(what)[0] ?? this.lookup.restaurantsCalled(what)[0]);
    // The RAI is no railway museum in another town.
    if (venue && (!point || (venue.access && distanceKm(point.location, venue.location) < SAME_TOWN_KM)))
      return { name: venue.name, location: venue.location, access: venue.access };
    return point ?? (terminal && { name: terminal.name, location: terminal.location });
  }

  isLater(wish: string, than: string): boolean {
    return this.order.indexOf(wish) > this.order.indexOf(than);
  }

  obstacle({ id }: Wished, text: string): void {
    this.remarks.push({ wish: id, weight: "obstacle", text });
  }

  caveat({ id }: Wished, text: string): void {
    this.remarks.push({ wish: id, weight: "caveat", text });
  }

  aside({ id }: Wished, text: string): void {
    this.remarks.push({ wish: id, weight: "aside", text });
  }

  reopen({ id }: Wished, days: DayTerms[] = this.days): void {
    this.reopened.set(
      id,
      days.map(({ date }) => date),
    );
  }
}
