const BLANK = "[removed]";

/** A label, and the value that may follow it. */
type Labelled = [label: RegExp, value: RegExp];

const CODE_LABEL =
  /\b(?:(?:booking|confirmation|conf\.?|reservation|order|e-?ticket|ticket|itinerary|membership|frequent flyer|passport|airline|trip) ?(?:reference|ref\b\.?|number|no\b\.?|code|id\b|#)|(?:booking|confirmation|reservation|reference|ref\.?)(?= ?[:#])|record locator|PNR|PIN(?: code)?(?= ?:)|Buchungs(?:code|nummer|referenz)|(?:Auftrags|Reservierungs|Bestätigungs)nummer|localizador|dossier|(?:codice|numero) (?:di )?prenotazione|(?:numéro|code|référence) de réservation)/gi;
const BEFORE_VALUE = String.raw`^(?: is\b| [-–])?[ \t:#]{0,9}(?:\r?\n[ \t]{0,9})?`;
/** Five letters in capitals, or anything with a digit: "the booking code is lost" holds no code. */
const CODE = new RegExp(String.raw`${BEFORE_VALUE}((?=[\w.-]{0,30}\d)\w[\w.-]{2,30}\w|[A-Z]{5,8}\b)`);
/** What is a code by its shape: a long number, or capitals mixed with digits that are no flight number or date. */
const SHAPED = String.raw`\d{3}-\d{10}|\d{7,20}|(?![A-Z\d]{2,3}\d{1,4}\b|\d\d?[A-Z]{3}\d*\b|[A-Z]+\d{1,4}\b|\d+(?:ST|ND|RD|TH)\b)(?=[A-Z]*\d)(?=\d*[A-Z])[A-Z\d]{6,12}`;
const CODES: Labelled[] = [
  [CODE_LABEL, CODE],
  [
    /\b(?:booking|confirmation|reservation|reference|ref|order|(?:e-?)?ticket|Buchung)\b/gi,
    new RegExp(String.raw`${BEFORE_VALUE}(${SHAPED}|[A-Z]{3,}\d{3,})\b`),
  ],
];

const HONORIFIC = String.raw`(?:Mr|Mrs|Ms|Miss|Dr)\.?`;
const WORD = String.raw`\p{Lu}[\p{L}'’-]{0,40}`;
/** Words in capitals or with a capital, as in "DOE/JOHN MR" and "Eva Green, Tom Green". "Guests: 2 adults" is kept. */
const ANY_NAME = `(?:${HONORIFIC} )?${WORD}(?:(?:[ /]|, | and | & )(?:(?:van|de|von) |${HONORIFIC} )?${WORD}){0,12}`;
const FULL_NAME = `(?:${HONORIFIC} )?${WORD}(?: ${WORD}){1,3}`;
const PEOPLE = String.raw`(?:passenger|guest|travell?er)(?:s|\(s\))?(?: name(?:s|\(s\))?| \d| details)?`;
const NAMES: Labelled[] = [
  [
    new RegExp(
      String.raw`\b(?:${PEOPLE}|lead guest|booked (?:by|for)|order for|ticket holder|under the name|Passagier|Reisender?|passager|passeggero|pasajero)(?: ?:|\t)|^[ \t]{0,9}(?:name[ \t]?:|dear\b)`,
      "gim",
    ),
    new RegExp(String.raw`^[ \t]{0,9}(${ANY_NAME})`, "u"),
  ],
  // Under a heading, each name has a line to itself.
  [
    new RegExp(String.raw`^[ \t]{0,9}${PEOPLE}:?[ \t]*\r?\n`, "gim"),
    new RegExp(String.raw`^[ \t]{0,9}(${FULL_NAME}(?:\r?\n${FULL_NAME}(?=\r?\n|$)){0,12})(?=\r?\n|$)`, "u"),
  ],
  [/\bpassenger\b|\b(?:under|in) the name(?: of)?\b/gi, new RegExp(`^ (${FULL_NAME})`, "u")],
  [/^[ \t]{0,9}(?:hi|hello)\b/gim, new RegExp(String.raw`^ (${WORD}(?: ${WORD}){0,2})(?=,\s+your\b|,\r?\n)`, "u")],
  // These label themselves. Mrs Macquarie's Chair is a sight, and Mr Wong a restaurant.
  [/^(?=Mr?s?\.? )/gm, new RegExp(String.raw`^(${HONORIFIC}(?: \p{Lu}[\p{L}-]+){2,3})(?=,|$)`, "mu")],
  [/\b(?=[A-Z-]{2,30}\/)/g, /^([A-Z-]{2,30}\/[A-Z]{2,30}(?: [A-Z]{2,30})? ?(?:MRS?|MS|MISS|MSTR))\b/],
];
/** What a traveler may write after such a label, and the planner needs: the party, a terminal, a date or a time. */
const NEEDED =
  /^(?:(?:one|two|three|four|five|six|me|my|we|just|adults?|family|couple|m[ou]m|dad|terminal|ferry|port)\b|\d{4}-\d\d-\d\d$|\d\d?[.-]\d\d?(?:[.-]\d{4})?$|\d\d?(?:\.\d\d)?(?:[ap]m|st|nd|rd|th)$)/i;

/** Where the values that follow a label start and end, in order and apart. */
function spansOf(text: string): [number, number][] {
  const all = [...CODES, ...NAMES].flatMap(([label, value]) =>
    [...text.matchAll(label)].flatMap((match): [number, number][] => {
      const after = match.index + match[0].length;
      const hit = value.exec(text.slice(after, after + 600));
      const [whole, found] = hit?.index === 0 ? hit : [];
      if (!whole || !found || NEEDED.test(found)) return [];
      return [[after + whole.length - found.length, after + whole.length]];
    }),
  );
  const apart: [number, number][] = [];
  for (const [start, end] of all.sort(([a], [b]) => a - b)) {
    const last = apart.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else apart.push([start, end]);
  }
  return apart;
}

/** The codes and the names that a text labels as such. */
export function bookingDetailsIn(text: string): string[] {
  return spansOf(text).flatMap(([start, end]) => text.slice(start, end).split(/, | and | & |\r?\n/));
}

const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
const wherever = (pattern: string): RegExp => new RegExp(`(?<![\\p{L}\\d])(?:${pattern})(?![\\p{L}\\d])`, "giu");

function blanked(text: string, secrets: string[]): string {
  const lower = text.toLowerCase();
  const present = secrets.filter((secret) => secret.length > 3 && lower.includes(secret.toLowerCase()));
  return present.length > 0 ? text.replace(wherever(present.map(literally).join("|")), BLANK) : text;
}

/** The text of a confirmation without what it labels as a booking code or a passenger's name, wherever that recurs. */
export function withoutBookingDetails(text: string): string {
  const spans = spansOf(text);
  const kept = spans.map(([start], index) => text.slice(spans[index - 1]?.[1] ?? 0, start));
  // A lone word may be a place as well: "Dear Florence".
  const recurring = bookingDetailsIn(text).filter((secret) => /[\d /]|^[A-Z]+$/.test(secret));
  return blanked([...kept, text.slice(spans.at(-1)?.[1] ?? 0)].join(BLANK), recurring);
}

/** Half a name counts only where it is plainly a person's: John Smith may well go to hear Elton John. */
function withoutHalfNames(text: string, secrets: string[]): string {
  const lower = text.toLowerCase();
  const words = secrets.flatMap((secret) => secret.match(/\p{L}{3,}/gu) ?? []);
  const half = words.filter((word) => lower.includes(word.toLowerCase())).join("|");
  if (!half) return text;
  const owned = `(?:${half})(?:['’]s(?= (?:stay|trip|booking|reservation|ticket|table|flight))| party| family)`;
  return text.replace(wherever(`${owned}|(?:(?<=\\bfor )|${HONORIFIC} )(?:${half})`), BLANK);
}

/** A title without known names and whatever looks like a code, and without the brackets or words that introduced them. */
export function withoutSecrets(title: string, secrets: string[]): string {
  return withoutHalfNames(blanked(title, secrets), secrets)
    .replace(new RegExp(String.raw`\b(?:${SHAPED})\b`, "g"), BLANK)
    .replace(/\([^()]*\[removed\][^()]*\)|(?: for| [-–|]|,)? ?#?\[removed\]/g, "")
    .replace(/\s+/g, " ")
    .replace(/^[\s,:–-]+|\s+$/g, "");
}
