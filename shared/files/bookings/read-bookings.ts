import { LIMITS } from "../../trip/limits.ts";
import { Wish } from "../../wishes/wish.ts";
import { refuseTooManyEntries, unusable } from "../file-error.ts";
import { withoutBookingDetails, withoutSecrets } from "../private-details.ts";
import { type Reservation, Unreadable } from "./reservations.ts";

export type BookingFormat = "calendar" | "mail" | "html" | "json";

export interface Bookings {
  booked: Wish[];
  cancelled: Wish[];
  /** A sentence on each reservation that gives no wish. */
  problems: string[];
}

const MOST_FORWARDS = 3;
const WORDED = new Set(["name", "title", "address", "service", "city", "from_city", "to_city"]);

async function ofMarkup(text: string, format: "html" | "json"): Promise<Reservation[]> {
  const [{ parseJsonLd, readMarkup }, { reservationsIn }] = await Promise.all([
    import("./markup.ts"),
    import("./schema-org.ts"),
  ]);
  const { things, broken } = format === "html" ? readMarkup(text) : { things: [parseJsonLd(text)], broken: 0 };
  const read = (): Promise<Wish> => Promise.reject(new Unreadable("its markup is damaged"));
  const damaged = { label: "A part of the confirmation", read, cancelled: false, secrets: [] };
  return [...reservationsIn(things), ...(broken > 0 ? [damaged] : [])];
}

/** A mail that has markup attaches the same reservation as a calendar, with less in it. */
async function ofMail(bytes: Uint8Array, file: string, forwards: number): Promise<Reservation[]> {
  const { default: PostalMime } = await import("postal-mime");
  const { html = "", attachments } = await PostalMime.parse(bytes).catch(() => {
    throw unusable(file, "it is not a mail that can be read. Save it again as .eml.");
  });
  const attached = (kind: RegExp): Uint8Array[] =>
    attachments
      .filter(({ mimeType, filename }) => kind.test(mimeType) || kind.test(filename ?? ""))
      .map(({ content }) => new Uint8Array(content as ArrayBuffer));
  const all = async (parts: Uint8Array[], format: BookingFormat): Promise<Reservation[]> =>
    (await Promise.all(parts.map((part) => reservationsIn(part, format, file, forwards + 1)))).flat();
  const marked = [...(await ofMarkup(html, "html")), ...(await all(attached(/html?$/i), "html"))];
  const own = marked.length > 0 ? marked : await all(attached(/calendar$|[./]ics$/i), "calendar");
  return forwards >= MOST_FORWARDS ? own : [...own, ...(await all(attached(/rfc822$|\.eml$/i), "mail"))];
}

async function reservationsIn(
  bytes: Uint8Array,
  format: BookingFormat,
  file: string,
  forwards: number = 0,
): Promise<Reservation[]> {
  if (format === "mail") return ofMail(bytes, file, forwards);
  const text = new TextDecoder().decode(bytes);
  return format === "calendar" ? (await import("./calendar.ts")).readCalendar(text, file) : ofMarkup(text, format);
}

export async function readBookings(bytes: Uint8Array, format: BookingFormat, file: string): Promise<Bookings> {
  const found = await reservationsIn(bytes, format, file);
  refuseTooManyEntries(file, found.length);
  const secrets = [...new Set(found.flatMap((reservation) => reservation.secrets))];
  const cleaned = (text: string): string =>
    withoutSecrets(withoutBookingDetails(text), secrets).slice(0, LIMITS.nameCharacters) || "Booking";
  const bookings: Bookings = { booked: [], cancelled: [], problems: [] };
  for (const { label, read, cancelled } of found) {
    try {
      const json = JSON.stringify({ ...(await read()), said: null, from: "booking" });
      if (json.includes("\uFFFD")) throw new Unreadable("its names are not UTF-8 text. Save the file as UTF-8");
      const wish = Wish.safeParse(
        JSON.parse(json, (field, value) => (WORDED.has(field) ? cleaned(value) : value)),
      ).data;
      if (!wish) throw new Unreadable("a date or a time in it cannot be true");
      bookings[cancelled ? "cancelled" : "booked"].push(wish);
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      bookings.problems.push(`${cleaned(label)}: ${cancelled ? "it is cancelled" : error.message}.`);
    }
  }
  return bookings;
}
