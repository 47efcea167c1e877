import type { OwnPlace } from "../places/own-places.ts";
import { currentDate } from "../settings/today.ts";
import { TripError } from "../trip/errors.ts";
import { counted } from "../trip/wording.ts";
import type { Wish } from "../wishes/wish.ts";
import { bookingInWords, standing } from "./bookings/booking-list.ts";
import type { BookingFormat } from "./bookings/read-bookings.ts";
import { refuseTooLarge, refuseTooMany, refuseTooManyEntries, unusable } from "./file-error.ts";

export interface GivenFile {
  name: string;
  bytes: Uint8Array;
  /** What the traveler says it holds. The content decides; this only chooses the words of a refusal. */
  holds?: "bookings" | "places";
}

export interface FilesRead {
  /** For `wishes` in POST /trips. What was skipped is among them, so that the plan's receipt names it. */
  wishes: Wish[];
  places: OwnPlace[];
  /** A line on each reservation and each list. */
  read: { file: string; summary: string }[];
  skipped: string[];
}

const MOST_NAMED = 20;
const PASTE = "Paste its dates and times into the request instead.";
const NO_BOOKING = `it holds no reservation as a calendar event or in schema.org markup. ${PASTE}`;
const HEADER = /^(From|To|Subject|Date|Received|Return-Path|Delivered-To|MIME-Version|Content-Type|Message-ID):/gim;

function bookingFormatOf({ name, bytes }: GivenFile): BookingFormat | undefined {
  const start = new TextDecoder().decode(bytes.subarray(0, 64 * 1024)).trimStart();
  if (start.startsWith("%PDF")) throw unusable(name, `a PDF cannot be read. Use the mail that it came with. ${PASTE}`);
  if (bytes[0] === 0xd0 && bytes[1] === 0xcf) {
    throw unusable(name, "an .xls or .msg file cannot be read. Save it as .xlsx or .eml.");
  }
  if (/^BEGIN:VCALENDAR/i.test(start)) return "calendar";
  if (/^(From |[\w-]+:)/.test(start) && (start.match(HEADER)?.length ?? 0) > 1) return "mail";
  if (/^[[{]/.test(start)) return /"@type" ?: ?\[?\s*"[^"]{0,40}Reservation/.test(start) ? "json" : undefined;
  const isMap = /<(\w+:)?(kml|gpx|osm)\b/.test(start);
  const isMarkup = start.startsWith("<") || /<script[^<>]{1,80}ld\+json|\sitemtype=/i.test(start);
  return isMarkup && !isMap ? "html" : undefined;
}

/** "a.csv, row 4: it needs…" as a wish that the plan answers. */
function unmet(problem: string, from: "booking" | "file"): Wish {
  const [, meaning = problem, reply = ""] =
    /^(.*?): (?=it\b|its\b|one of|a (?:plan|date|quot)|")(.*)$/s.exec(problem) ?? [];
  const sentence = reply.charAt(0).toUpperCase() + reply.slice(1);
  return { kind: "other", said: null, from, meaning: meaning.slice(0, 500), reply: sentence.slice(0, 1000) };
}

function firstFew(problems: string[], where: string): string[] {
  if (problems.length <= MOST_NAMED) return problems;
  const rest = counted(problems.length - MOST_NAMED, "more entry", "more entries");
  return [...problems.slice(0, MOST_NAMED), `${where}: it has ${rest} with such faults.`];
}

/**
 * Confirmations and lists of places, as what POST /trips takes. A fault costs its own row or reservation, and is named.
 * A file that gives nothing, or is past a limit, is refused.
 */
export async function readFiles(files: GivenFile[], today: string = currentDate()): Promise<FilesRead> {
  const result: FilesRead = { wishes: [], places: [], read: [], skipped: [] };
  const all = files.map(({ name }) => name).join(" with ");
  const booked: Wish[] = [];
  const cancelled: Wish[] = [];
  const faults: Wish[] = [];

  async function takeBookings({ name, bytes }: GivenFile, format: BookingFormat): Promise<void> {
    const found = await (await import("./bookings/read-bookings.ts")).readBookings(bytes, format, name);
    if (found.booked.length + found.cancelled.length === 0) {
      throw unusable(name, found.problems[0] ? `${found.problems[0]} ${PASTE}` : NO_BOOKING);
    }
    booked.push(...found.booked);
    cancelled.push(...found.cancelled);
    result.read.push(...standing(found.booked, []).map((wish) => ({ file: name, summary: bookingInWords(wish) })));
    const gone = standing(found.cancelled, []).map((wish) => `${bookingInWords(wish)}: it is cancelled.`);
    const problems = firstFew([...found.problems, ...gone], "A confirmation");
    result.skipped.push(...problems.map((problem) => `${name}: ${problem}`));
    // A saved mail is named after its subject, which often holds the booking code, so no wish names the file.
    faults.push(...problems.map((problem) => unmet(problem, "booking")));
  }

  async function takePlaces({ name, bytes }: GivenFile): Promise<void> {
    const skipped: string[] = [];
    const listed = await (await import("./places/read-places.ts")).readPlaces(bytes, name, skipped);
    if (listed.length === 0)
      throw skipped[0] ? new TripError("invalid_request", skipped[0]) : unusable(name, "it holds no named places.");
    const planned = listed.filter((place) => place.planned);
    refuseTooManyEntries(name, planned.length);
    if (planned.length > 0) {
      result.wishes.push(...(await import("./places/planned-days.ts")).wishesOfRows(planned, skipped, today));
    }
    // A row with a day is a wish. It is a place as well only if it has a position to tell of.
    const places = listed.filter((place) => !place.planned || place.location);
    result.places = result.places.concat(planned.length > 0 ? places.map(({ planned: _, ...place }) => place) : places);
    refuseTooMany(all, result.places.length);
    const days = planned.length > 0 ? `, ${planned.length} with a day` : "";
    result.read.push({ file: name, summary: counted(listed.length, "place") + days });
    result.skipped.push(...firstFew(skipped, name));
    faults.push(...firstFew(skipped, name).map((problem) => unmet(problem, "file")));
  }

  for (const file of files) {
    refuseTooLarge(file.name, file.bytes.length);
    const format = bookingFormatOf(file);
    if (format) await takeBookings(file, format);
    else if (file.holds === "bookings") throw unusable(file.name, file.bytes.length > 0 ? NO_BOOKING : "it is empty.");
    else await takePlaces(file);
  }
  result.wishes.push(...standing(booked, cancelled));
  refuseTooManyEntries(all, result.wishes.filter(({ kind }) => kind !== "trip").length);
  result.wishes.push(...faults.slice(0, 2 * (MOST_NAMED + 1)));
  return result;
}
