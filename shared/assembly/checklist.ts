import { addDays, daysBetween } from "../trip/clock.ts";
import type { Flights } from "../trip/findings.ts";
import type { ChecklistItem, Lodging, PlanDay } from "../trip/plan.ts";

import type { Wish } from "../wishes/wish.ts";

const FLIGHT_NOTICE_DAYS = 42;
const HOTEL_NOTICE_DAYS = 21;
const TRAIN_NOTICE_DAYS = 14;
const TABLE_NOTICE_DAYS = 7;
/** Tickets that go this far ahead have usually gone once half of that time is left. */
const SELLS_OUT_DAYS = 14;

type Need = Pick<ChecklistItem, "what" | "for_date" | "url" | "place_id"> & { notice: number; scarce?: boolean };

function needsOfDay({ date, events }: PlanDay): Need[] {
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
    if (event.event_type === "meal" && event.restaurant && (event.restaurant.price_level ?? 0) >= 3) {
      const { id, name, website } = event.restaurant;
      return [
        {
          what: `A table at ${name} at ${time}`,
          for_date: date,
          url: website,
          place_id: id,
          notice: TABLE_NOTICE_DAYS,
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
    ...days.flatMap(needsOfDay).filter(({ what }) => !booked.some((name) => what.includes(name))),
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
