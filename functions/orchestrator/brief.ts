import type { Brief, ListedWish } from "../../shared/planning/brief.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { addDays } from "../../shared/trip/clock.ts";
import { mergeNotices } from "../../shared/trip/notice.ts";
import type { StatedRequest } from "../../shared/trip/stated-request.ts";
import { timesPer } from "../../shared/trip/trip-request.ts";
import { type DayRef, datesOf } from "../../shared/trip/when.ts";
import { visitsOn } from "../../shared/wishes/in-plan.ts";
import { statedOf } from "../../shared/wishes/request-view.ts";
import type { Earlier } from "./earlier.ts";
import { firstOutline, type Outline, revisedOutline } from "./outline/outline.ts";
import { settleParty } from "./outline/party.ts";

/** The list of wishes as a version has it. */
export interface WishList {
  wishes: ListedWish[];
  fresh: string[];
  dropped: ListedWish[];
  next_id: number;
}

async function homeCurrency(origin: string | null): Promise<string | undefined> {
  if (!origin) return undefined;
  const [{ findAirport }, { default: currencies }] = await Promise.all([
    import("../../shared/gazetteer/airports.ts"),
    import("country-to-currency"),
  ]);
  const country = (await findAirport(origin))?.country_code;
  return currencies[country as keyof typeof currencies];
}

/** A simple meal costs more than this many of a small unit, such as the yen or the peso. */
const SMALL_UNIT = 50;

/** The city's, unless a bare sum would not even buy the trip's meals in it: nobody takes 2,000 yen for a week. */
function localCurrency({ budget }: StatedRequest, { stays, days }: Outline, travelers: number): string | undefined {
  const city = stays[0]?.city;
  if (!city || !budget || city.costs.currency !== city.currency) return city?.currency;
  const [meal] = city.costs.meal;
  const total = budget.amount * (budget.per === "night" ? days : timesPer(budget.per, { days, travelers }));
  return meal > SMALL_UNIT && total < 2 * meal * days * travelers ? "USD" : city.currency;
}

async function briefOf(
  { wishes, fresh, next_id }: WishList,
  stated: StatedRequest,
  outline: Outline,
  earlierCurrency?: string,
): Promise<Brief> {
  const { assumptions: aboutParty, ...party } = settleParty(stated);
  const { start_date, days, stays, remarks } = outline;
  const currency =
    stated.budget?.currency ??
    stated.currency ??
    earlierCurrency ??
    (await homeCurrency(stated.origin)) ??
    localCurrency(stated, outline, party.travelers) ??
    "EUR";
  const aboutCurrency =
    stated.budget && !stated.budget.currency ? [`The budget names no currency, so it is taken as ${currency}.`] : [];
  const end_date = addDays(start_date, days - 1);
  return {
    ...mergeNotices({ assumptions: outline.assumptions }, { assumptions: [...aboutParty, ...aboutCurrency] }, outline),
    wishes,
    fresh,
    next_id,
    stated,
    request: { ...stated, ...party, start_date, end_date, days, pace: stated.pace ?? "moderate", currency },
    stays,
    remarks,
    answer: null,
    ideas: [],
    hotel_ids: [],
    vague: false,
    remembered: [],
  };
}

/** The brief of a first version. One that follows a list of ideas keeps their currency, and its idea's hotel. */
export async function firstBrief(list: WishList, today: string, tools: Tools, ideas?: Earlier): Promise<Brief> {
  const stated = statedOf(list.wishes);
  const brief = await briefOf(
    list,
    stated,
    await firstOutline(list.wishes, stated, today, tools),
    ideas?.plan.budget.currency,
  );
  return { ...brief, hotel_ids: ideas?.plan.ideas.flatMap(({ lodging }) => lodging?.id ?? []) ?? [] };
}

/** A wish for "day 2" goes with that day when days are dropped or swapped. A commitment keeps its date through a swap. */
function renumbered(wish: ListedWish, { from_days, stays }: Outline, earlierDates: string[]): ListedWish {
  if (!("when" in wish) || !wish.when?.days) return wish;
  const dates = stays.flatMap((stay) => stay.dates);
  const isTied = wish.kind === "commitment" || ("booked" in wish && wish.booked === true);
  const isShifted = dates[0] !== earlierDates[0] && from_days[0] === 0;
  const isSwap = String(dates) === String(earlierDates);
  const moved = (ref: DayRef): DayRef => {
    if (typeof ref === "string") {
      // A date or a weekday goes with its day only through a swap, or if the trip has moved away from it.
      const [date, another] = datesOf({ days: [ref] }, earlierDates);
      const now = date && !another && !isTied ? from_days.indexOf(earlierDates.indexOf(date)) : -1;
      const isLeft = datesOf({ days: [ref] }, dates).length === 0;
      return now >= 0 && dates[now] !== date && (isSwap || isLeft) ? now + 1 : ref;
    }
    const was = ref !== 0 ? (ref > 0 ? ref - 1 : earlierDates.length + ref) : -1;
    if (!earlierDates[was]) return ref;
    const now =
      isTied && !isShifted && dates.length === earlierDates.length
        ? dates.indexOf(earlierDates[was])
        : from_days.indexOf(was);
    const staysLast = ref < 0 && (now < 0 || now === was);
    return staysLast ? ref : now + 1;
  };
  return { ...wish, when: { ...wish.when, days: wish.when.days.map(moved) } };
}

/** The days that a dropped wish had shaped, or that must take in the best sights of days that are gone. */
function reopenedDates({ dropped, wishes, fresh }: WishList, outline: Outline, { plan }: Earlier): string[] {
  const dates = outline.stays.flatMap((stay) => stay.dates);
  const dropsByName = wishes.some(
    (wish) => fresh.includes(wish.id) && wish.kind === "days" && (wish.drop ?? wish.city),
  );
  if (outline.days < plan.days.length && !dropsByName) return dates;
  return dropped.flatMap((wish) => {
    const verdict = plan.wishes.find(({ id }) => id === wish.id);
    if (
      verdict?.status === "not_possible" ||
      !["commitment", "skip", "limit", "need", "taste", "money"].includes(wish.kind)
    )
      return [];
    const when = "when" in wish ? wish.when : undefined;
    return wish.kind === "commitment" && !when?.days && !when?.daily && verdict?.date
      ? [verdict.date]
      : datesOf(when, dates);
  });
}

export async function revisedBrief(list: WishList, earlier: Earlier, today: string, tools: Tools): Promise<Brief> {
  const { fresh, dropped } = list;
  const { id, plan } = earlier;
  const losesOutline = dropped.some(
    (wish) =>
      wish.kind === "days" ||
      (wish.kind === "trip" && (wish.stays ?? wish.days ?? wish.start_date ?? wish.end_date ?? wish.month)),
  );
  const changing = list.wishes.filter((wish) => losesOutline || fresh.includes(wish.id));
  const outline = await revisedOutline(changing, fresh, earlier, today, tools);
  const earlierDates = plan.days.map(({ date }) => date);
  const wishes = list.wishes.map((wish) => (fresh.includes(wish.id) ? wish : renumbered(wish, outline, earlierDates)));
  const brief = await briefOf({ ...list, wishes }, statedOf(wishes), outline, plan.budget.currency);
  const stillOpen = outline.stays.flatMap(({ open }) => open ?? []);
  return {
    ...brief,
    ...mergeNotices(brief, {
      warnings: plan.warnings.filter(
        ({ code, message }) =>
          /needs_online|town_unavailable/.test(code) && stillOpen.some((town) => message.includes(town)),
      ),
    }),
    hotel_ids: plan.lodging.map((hotel) => hotel.id),
    revision: {
      of: id,
      from_days: outline.from_days,
      reopened: reopenedDates(list, outline, earlier),
      niches: plan.days.flatMap(visitsOn).flatMap(({ place }) => (place.on_request ? place.id : [])),
    },
    undo_to: id,
  };
}
