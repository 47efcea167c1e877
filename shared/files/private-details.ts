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

function blanked(text: string, label: RegExp, value: RegExp): string {
  let [result, from] = ["", 0];
  for (const match of text.matchAll(label)) {
    const end = match.index + match[0].length;
    const [whole, found] = value.exec(text.slice(end, end + 600)) ?? [];
    if (end < from || !whole || !found || NEEDED.test(found)) continue;
    result += text.slice(from, end + whole.length - found.length) + BLANK;
    from = end + whole.length;
  }
  return result + text.slice(from);
}

/** The text of a confirmation without what it labels as a booking code or a passenger's name. */
export function withoutBookingDetails(text: string): string {
  return blanked(blanked(text, CODE_LABEL, CODE), NAME_LABEL, NAME);
}
