const BLANK = "[removed]";

const CODE_LABEL =
  /\b(?:(?:booking|confirmation|reservation|order|e-?ticket|ticket|itinerary|membership|frequent flyer|passport) (?:reference|ref\b\.?|number|no\b\.?|code|id\b|#)|(?:booking|confirmation|reservation)(?= ?[:#])|record locator|PNR|PIN(?: code)?(?= ?:)|Buchungs(?:code|nummer)|Auftragsnummer)/gi;
/** Five letters in capitals, or anything with a digit: "the booking code is lost" holds no code. */
const CODE = /^(?: is\b)?[ \t:#]{0,9}(?:\r?\n[ \t]{0,9})?((?=[\w.-]{0,30}\d)\w[\w.-]{2,30}\w|[A-Z]{5,8}\b)/;
const NAME_LABEL =
  /\b(?:(?:passenger|guest|travell?er)(?:s|\(s\))?(?: names?| \d)?|lead guest|booked by|order for|ticket holder|under the name)[ \t]?:|^[ \t]{0,9}(?:name[ \t]?:|dear\b)/gim;
/** Words in capitals or with a capital, as in "DOE/JOHN MR" and "Eva Green, Tom Green". "Guests: 2 adults" is kept. */
const NAME =
  /^[ \t]{0,9}((?:Mr?s?\.|Mr\.|Dr\.|\p{Lu}[\p{L}'’-]{0,40})(?:(?:[ /]|, | and | & )(?:van |de |von |\p{Lu}[\p{L}'’-]{0,40})){0,12})/u;
/** What a traveler may write after such a label, and the planner needs: the party, a date or a time. */
const NEEDED =
  /^(?:(?:one|two|three|four|five|six|me|my|we|just|adults?|family|couple|m[ou]m|dad)\b|\d{4}-\d\d-\d\d$|\d\d?[.-]\d\d?(?:[.-]\d{4})?$|\d\d?(?:\.\d\d)?(?:[ap]m|st|nd|rd|th)$)/i;

/** Where the values that follow a label start and end. */
function spansOf(text: string, label: RegExp, value: RegExp): [number, number][] {
  const spans: [number, number][] = [];
  for (const match of text.matchAll(label)) {
    const after = match.index + match[0].length;
    const [whole, found] = value.exec(text.slice(after, after + 600)) ?? [];
    if (after < (spans.at(-1)?.[1] ?? 0) || !whole || !found || NEEDED.test(found)) continue;
    spans.push([after + whole.length - found.length, after + whole.length]);
  }
  return spans;
}

function blanked(text: string, label: RegExp, value: RegExp): string {
  const spans = spansOf(text, label, value);
  const kept = spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start));
  return [...kept, text.slice(spans.at(-1)?.[1] ?? 0)].join(BLANK);
}

/** The text of a confirmation without what it labels as a booking code or a passenger's name. */
export function withoutBookingDetails(text: string): string {
  return blanked(blanked(text, CODE_LABEL, CODE), NAME_LABEL, NAME);
}

/** The codes and the names that `withoutBookingDetails` takes out. */
export function bookingDetailsIn(text: string): string[] {
  const spans = [...spansOf(text, CODE_LABEL, CODE), ...spansOf(text, NAME_LABEL, NAME)];
  return spans.flatMap(([start, end]) => text.slice(start, end).split(/, | and | & /));
}

/** A title without known names and codes, in whichever case, and without the brackets or words that introduced them. */
export function withoutSecrets(title: string, secrets: string[]): string {
  let text = title;
  for (const secret of secrets.filter(({ length }) => length > 3)) {
    if (!text.toLowerCase().includes(secret.toLowerCase())) continue;
    const literal = secret.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
    text = text.replace(new RegExp(`(?<![\\p{L}\\d])${literal}(?![\\p{L}\\d])`, "giu"), BLANK);
  }
  return text
    .replace(/\([^()]*\[removed\][^()]*\)|(?: for| [-–|]|,)? ?#?\[removed\]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}
