import ICAL from "ical.js";
import { DateTime, IANAZone } from "luxon";
import { daysBetween } from "../../trip/clock.ts";
import { LatLng } from "../../trip/geo.ts";
import { LIMITS } from "../../trip/limits.ts";
import type { Wish } from "../../wishes/wish.ts";
import { refuseTooManyEntries, unusable } from "../file-error.ts";
import { bookingDetailsIn, withoutBookingDetails } from "../private-details.ts";
import { type CalendarEntry, journeyIn } from "./calendar-journey.ts";
import type { Written } from "./local-time.ts";
import * as reservations from "./reservations.ts";
import { type Reservation, Unreadable } from "./reservations.ts";
import { type Mention, siteOf } from "./sites.ts";

const STAY =
  /^(?:(?:your |my )?(?:stay|accommodation|booking|reservation)(?: at |: ?| - )|check[ -]?(in|out)(?: at | from |: ?| - | ))(.+)/i;
const REMINDER = /^(?:reminder\b|(?:online |web )?check[ -]?in (?:opens|is open|for (?:your )?flight))/i;
const LODGING = /\b(hotel|hostel|inn|airbnb|apartments?|ryokan|resort|guesthouse|b&b|hôtel|albergo|gasthof|pension)\b/i;
const AGENCY = /^(?:booking\.com|airbnb|expedia|hotels\.com|agoda|vrbo|hostelworld)(?:: ?| [-–] )(.+)/i;
const TABLE_FOR = /^(.+?)(?:[:,]| [-–]) (?:a )?table for \w+$/i;
const EVENT = /\b(conference|congress|summit|workshop|course|festival|fair|meeting|wedding)\b/i;
const TABLE =
  /^(?:(?:your |dinner |lunch )?r[eé]servation|table|(?:tisch)?reservierung|prenotazione|reserva)(?: for \w+)? (?:at|@|im|bei|chez|au|da|en) (.+)/i;
// The expander never ends on a rule that no date meets, or one that fires each second, so it is given only plain ones.
const PLAIN_RULE =
  /^(?!.*DAILY(?=.*INTERVAL=(?!1\b))(?=.*BYDAY))(?:(?:FREQ=(?:DAILY|WEEKLY)|(?:COUNT|UNTIL|WKST)=\w+|INTERVAL=[1-9]|BYDAY=[A-Z,]+)(?:;|$))+$/;
const ZONE_RULE = /^(?:(?:FREQ=YEARLY|(?:UNTIL|WKST|BYMONTH|INTERVAL)=\w+|BYDAY=[+-]?[1-5][A-Z]+)(?:;|$))+$/;
/** "/mozilla.org/20050126_1/Europe/London" */
const ZONE_PREFIX = /^\/(?:[a-z\d][^/]*\/|Tzfile\/)*/;
/** "2027-05-11T21:27:00Z", as some senders write it for 20270511T212700Z. */
const PUNCTUATED_TIME = /(?<=^DT(?:START|END)[^:]{0,80}:)\d{4}-\d\d-\d\d(?:T[\d:.]+Z?)?$/;

function hasOnly(component: ICAL.Component, rules: RegExp): boolean {
  return component.getAllProperties("rrule").every((rule) => rules.test(String(rule.getFirstValue())));
}

function textOf(event: ICAL.Component, name: string, longest: number): string {
  return String(event.getFirstPropertyValue(name) ?? "")
    .slice(0, longest)
    .replace(/(?!\n)[\s\p{Cc}]/gu, " ")
    .replace(/ +\)/g, ")");
}

/** A zone's name is trusted before the file's own rules for it, which senders often leave out or get wrong. */
function writtenOf(time: ICAL.Time, property: ICAL.Property | null): Written {
  const [date, clock] = [time.toString().slice(0, 10), time.toString().slice(11, 16)];
  if (time.isDate) return { date };
  const zone = String(property?.getParameter("tzid") ?? "").replace(ZONE_PREFIX, "");
  if (IANAZone.isValidZone(zone)) {
    return { date, time: clock, offset: DateTime.fromISO(`${date}T${clock}`, { zone }).offset, exact: true };
  }
  const rules = time.zone.component?.getAllSubcomponents() ?? [];
  if (!rules.every((rule) => hasOnly(rule, ZONE_RULE))) throw new Unreadable("its time zone cannot be read");
  const floating = time.zone.tzid === "floating";
  return floating ? { date, time: clock } : { date, time: clock, offset: time.utcOffset() / 60, exact: true };
}

/** "Teatro alla Scala, Via Filodrammatici 2, Milano" is a name and then an address. A link is no place. */
function mentionOf({ location }: CalendarEntry, event: ICAL.Component): Mention {
  const [latitude, longitude] = [event.getFirstPropertyValue("geo") ?? []].flat() as unknown[];
  const text = /:\/\/|^(zoom|online|microsoft teams|google meet)/i.test(location)
    ? ""
    : location.replace(/\s*\n/g, ", ");
  return {
    name: text.split(",")[0]?.trim() || undefined,
    address: text.includes(",") ? text : undefined,
    location: LatLng.safeParse({ latitude, longitude }).data,
  };
}

async function wishOf(entry: CalendarEntry, event: ICAL.Component): Promise<Wish> {
  const { summary, description, start, end } = entry;
  if (REMINDER.test(summary)) throw new Unreadable("it is a reminder, so no time is held for it");
  const journey = await journeyIn(entry);
  if (journey) return reservations.journeyWish(journey);
  const venue = await siteOf(mentionOf(entry, event));
  const [, desk, hotel = AGENCY.exec(summary)?.[1]] = STAY.exec(summary) ?? [];
  const overnight = end && end.date > start.date && (!start.time || (end.time ?? "") > "06:00");
  // Whatever its language, what runs from one afternoon to a morning some days later is a stay.
  const nights = start.time && end?.time && start.time > end.time ? daysBetween(start.date, end.date) : 0;
  const slept = (nights > 1 && venue.address) || /check.?in\b.*check.?out\b/is.test(description);
  if (overnight && (hotel || LODGING.test(summary) || (slept && !EVENT.test(summary)))) {
    if (desk?.toLowerCase() !== "out") return reservations.stayWish({ ...venue, name: hotel ?? summary }, start, end);
  }
  if (desk && LODGING.test(summary)) {
    const [from, until] = desk.toLowerCase() === "in" ? [start] : [undefined, start];
    return reservations.stayWish({ ...venue, name: hotel }, from, until);
  }
  if (!start.time) throw new Unreadable("it has no time of day, so no time is held for it");
  const restaurant = (TABLE.exec(summary) ?? TABLE_FOR.exec(summary))?.[1];
  // Only a commitment can wait for the trip's time zone.
  const placed = venue.zone !== undefined || !start.exact;
  if (restaurant && placed) return reservations.tableWish({ ...venue, name: restaurant }, start);
  const occasion = { title: summary || "Appointment", venue, start, end };
  const ticket =
    placed && /ticket|admission|entry|entrance/i.test(summary) && reservations.isEntry(summary, venue.name);
  return ticket ? reservations.entryWish(occasion) : reservations.commitmentWish(occasion);
}

/** The starts of an event that repeats, less those that another event of the file moves or cancels. */
function occurrencesOf(component: ICAL.Component, siblings: ICAL.Component[]): ICAL.Time[] {
  const event = new ICAL.Event(component, { exceptions: [] });
  if (!event.startDate) throw new Unreadable("it has no date");
  if (!event.isRecurring()) return [event.startDate];
  const endless = new Unreadable("it repeats more often or for longer than a trip can hold");
  if (!hasOnly(component, PLAIN_RULE)) throw endless;
  const moved = siblings
    .filter((other) => other.getFirstPropertyValue("uid") === event.uid)
    .map((other) => String(other.getFirstPropertyValue("recurrence-id")));
  const starts: ICAL.Time[] = [];
  const expansion = event.iterator();
  for (let next = expansion.next(); next; next = expansion.next()) {
    if (starts.push(next) > LIMITS.days) throw endless;
  }
  return starts.filter((start) => !moved.includes(String(start)));
}

/** The organizer is the airline or the hotel, which may list itself among them. */
function attendeesOf(event: ICAL.Component): string[] {
  const [attendees = [], organizers = []] = ["attendee", "organizer"].map((role) =>
    event.getAllProperties(role).map((person) => String(person.getParameter("cn") ?? "")),
  );
  return attendees.filter((name) => name.includes(" ") && !organizers.includes(name));
}

function reservationsOf(event: ICAL.Component, siblings: ICAL.Component[]): Reservation[] {
  const [summary = "", location = "", description = ""] = ["summary", "location", "description"].map((name) =>
    textOf(event, name, name === "description" ? 5000 : LIMITS.nameCharacters).trim(),
  );
  const entry = { summary: withoutBookingDetails(summary), location, description };
  const common = {
    label: entry.summary || "An appointment",
    cancelled: /cancel/i.test(textOf(event, "status", 20) + textOf(event.parent ?? event, "method", 20)),
    secrets: [...bookingDetailsIn(`${summary}\n${description}`), ...attendeesOf(event)],
  };
  try {
    const { startDate, endDate } = new ICAL.Event(event, { exceptions: [] });
    const [opening, closing] = [event.getFirstProperty("dtstart"), event.getFirstProperty("dtend")];
    // Before the expander meets a zone that it cannot take.
    if (startDate) writtenOf(startDate, opening);
    return occurrencesOf(event, siblings).map((start) => {
      const end = endDate.clone();
      end.addDuration(start.subtractDate(startDate));
      const lasts = closing ?? event.getFirstProperty("duration");
      const times = { start: writtenOf(start, opening), end: lasts ? writtenOf(end, closing ?? opening) : undefined };
      return { ...common, read: () => wishOf({ ...entry, ...times }, event) };
    });
  } catch (error) {
    const why = error instanceof Unreadable ? error : new Unreadable("its date cannot be read");
    return [{ ...common, read: () => Promise.reject(why) }];
  }
}

export function readCalendar(text: string, file: string): Reservation[] {
  refuseTooManyEntries(file, text.match(/^BEGIN:VEVENT/gim)?.length ?? 0);
  // Senders break descriptions over lines without folding them, and one such line would fail the whole file.
  const lines = text.split(/\r\n?|\n/).filter((line) => /^([ \t]|[\w-]+(;[\w-]+=.*)?:|[\w-]+;[\w-]+=)/.test(line));
  const mended = lines
    .map((line, at) => (/^[ \t]/.test(lines[at + 1] ?? "") ? line : line.trimEnd()))
    .map((line) => line.replace(PUNCTUATED_TIME, (time) => time.replace(/[-:]|\.\d+/g, "")));
  let calendars: ICAL.Component[];
  try {
    const parsed = ICAL.parse(mended.join("\r\n"));
    calendars = (typeof parsed[0] === "string" ? [parsed] : parsed).map((each: unknown[]) => new ICAL.Component(each));
  } catch {
    // The parser's own message quotes the line, which may hold a name.
    throw unusable(file, "it is not a well-formed calendar. It may have been cut short; save it again.");
  }
  return calendars.flatMap((calendar) => {
    const events = calendar.getAllSubcomponents("vevent");
    return events.flatMap((event) => reservationsOf(event, events));
  });
}
