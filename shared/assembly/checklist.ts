import { GROUP } from "../itinerary/restaurant-fit.ts";
import { addDays, daysBetween } from "../trip/clock.ts";
import type { MealEvent } from "../trip/event.ts";
import type { Flights } from "../trip/findings.ts";
import type { ChecklistItem, Lodging, PlanDay } from "../trip/plan.ts";
import { minutesBetween } from "../trip/timestamp.ts";

import type { Wish } from "../wishes/wish.ts";

const FLIGHT_NOTICE_DAYS = 42;
const HOTEL_NOTICE_DAYS = 21;
const TRAIN_NOTICE_DAYS = 14;
const TABLE_NOTICE_DAYS = { feast: 45, finest: 45, special: 21, group: 14, fine: 7 };
/** Valentine's Day, Christmas and New Year's Eve. */
const FEASTS = /-(02-14|12-24|12-25|12-31)$/;
const SPECIAL_MINUTES = 105;
const LARGE_GROUP = 10;
/** Tickets that go this far ahead have usually gone once half of that time is left. */
const SELLS_OUT_DAYS = 14;

type Need = Pick<ChecklistItem, "what" | "for_date" | "url" | "place_id"> & { notice: number; scarce?: boolean };

/** How far ahead a table is booked; undefined where one walks in. */
function tableNotice({ restaurant, meal_slot, start_time, end_time }: MealEvent, party: number): number | undefined {
  if (!restaurant || restaurant.light || meal_slot === "breakfast") return undefined;
  const level = restaurant.price_level ?? 2;
  const isDinner = meal_slot === "dinner";
  if (level === 4) return TABLE_NOTICE_DAYS.finest;
  if (FEASTS.test(start_time.slice(0, 10)) && level > 1 && isDinner) return TABLE_NOTICE_DAYS.feast;
  if (minutesBetween(start_time, end_time) > SPECIAL_MINUTES) return TABLE_NOTICE_DAYS.special;
  if (party >= (isDinner ? GROUP : LARGE_GROUP)) return TABLE_NOTICE_DAYS.group;
  return level === 3 ? TABLE_NOTICE_DAYS.fine : undefined;
}

function needsOfDay({ date, events }: PlanDay, party: number): Need[] {
  return events.flatMap((event): Need[] => {
    const time = event.start_time.slice(11, 16);
    if (event.event_type === "visit" && event.place.book_days_ahead && !event.booked) {
      const { id, name, website, book_days_ahead: notice } = event.place;
      return [
        {
          what: `Tickets for ${name} at ${time}`,
          for_date: date,
          url: website,
          place_id: id,
          notice,
          scarce: notice >= SELLS_OUT_DAYS,
        },
      ];
    }
    const notice = event.event_type === "meal" && tableNotice(event, party);
    if (notice && event.restaurant) {
      const { id, name, website } = event.restaurant;
      return [
        {
          what: `A table ${party >= GROUP ? `for ${party} ` : ""}at ${name} at ${time}`,
          for_date: date,
          url: website,
          place_id: id,
          notice,
        },
      ];
    }
    if (
      event.event_type === "travel" &&
      event.cost &&
      (event.transport_mode === "train" || event.transport_mode === "flight")
    ) {
      return [
        {
          what: event.transport_description,
          for_date: date,
          notice: event.transport_mode === "train" ? TRAIN_NOTICE_DAYS : FLIGHT_NOTICE_DAYS,
        },
      ];
    }
    return [];
  });
}

/** What to book and by when, the most urgent first. */
export function checklistOf(
  days: PlanDay[],
  lodging: Lodging[],
  flights: Flights | null,
  today: string,
  wishes: Wish[],
  party: number,
): ChecklistItem[] {
  const offer = flights?.booked ? undefined : flights?.offers[0];
  const booked = wishes.flatMap((wish) => (wish.kind === "table" && wish.booked && wish.what?.name) || []);
  const needs: Need[] = [
    ...(offer && days[0]
      ? [
          {
            what: `Flights from ${flights?.origin}`,
            for_date: days[0].date,
            url: offer.search_url,
            notice: FLIGHT_NOTICE_DAYS,
          },
        ]
      : []),
    ...lodging
      .filter(({ total, reason }) => total > 0 && reason !== "You named it.")
      .map(({ name, check_in, website }) => ({
        what: `A room at ${name}`,
        for_date: check_in,
        url: website,
        notice: HOTEL_NOTICE_DAYS,
      })),
    ...days.flatMap((day) => needsOfDay(day, party)).filter(({ what }) => !booked.some((name) => what.includes(name))),
  ];
  return needs
    .filter(({ for_date }) => for_date >= today)
    .map(({ notice, scarce = false, ...need }) => {
      const ideally = addDays(need.for_date, -notice);
      return {
        ...need,
        book_by: ideally < today ? today : ideally,
        late: scarce && daysBetween(today, need.for_date) < notice / 2,
      };
    })
    .sort((a, b) => a.book_by.localeCompare(b.book_by));
}
