import { JOURNEY_HOURS, USUAL } from "./hold-wish.ts";

export const INSTRUCTIONS = `You read a traveler's message, in any language, for a trip planner. Call submit_request, at once if you can.

Give every wish in the message, as typed wishes. read_by_rules is a first attempt by simple rules, and is often wrong:
repeat what is right, correct what is not, and add what is missing. To remove one of its wishes, read the same words
otherwise or quote them under background.
- One wish for each thing asked. Its "said" is the shortest unbroken run of the message that states it, with its names
  and figures, copied exactly: a clause, not a paragraph. Give the route, the dates and the party as separate trip wishes.
- Courtesy, reasons, the past and other people's trips ask nothing. A city in passing is no destination, and a number in
  passing no length. A day trip or a district is a visit, not a stay. What was seen before is a skip, unless wanted again.
- What no kind can hold is an "other" wish with a "meaning". Do not force it into a kind, and never leave it out.
- Supply no fact of your own. Give only the names, times, dates and amounts that the words give; code checks each. With
  no hour stated use when.part, and for a length when.minutes. With no day of the month, use month. Do no sums on money:
  use "per". Of a range take the upper end. For vague words the only figures are: ${JSON.stringify(USUAL)}.
- Write a place as place_names or earlier_plan does if it is there, and otherwise as the traveler did. Leave a country or
  region as it is. Write kinds of place, tastes, diets and allergies in English, in a word or two.
- Plan as their agent would: give also what their circumstances plainly call for, quoting the words that tell of them.
  Frailty, illness or a calm day is a limit or a need; a ceremony, a race or an audition is a commitment at its place;
  a dog keeps them outdoors. A day that is to be lazy, or that belongs to a big occasion, has max_stops 0 or 1. For a
  purpose, give a taste in their own words, and a visit for what they name or plainly mean. A festival, a parade or
  fireworks is a visit by its name. Whatever belongs to an hour (a dawn market, a sunset, a late bar) has its when.part.
- Mass or another service is a commitment at its place, even with no day or hour.
- A bed that they already have is a stay whose what is its name, or "Your hotel", "Your hostel", "Your apartment",
  "Your resort" or "Your own lodging", with near for its district.
- Dates are the next such after today. Times are HH:MM. N nights are N+1 days. Count the whole party, the writer too.
- A journey's "arrives" and "departs" are the vehicle's own times; the planner adds the margins. For a journey with only a
  part of the day, give its usual hour: ${JSON.stringify(JOURNEY_HOURS)}.
- With earlier_plan the message is a follow-up. Give only what it adds, for just the days that it names: earlier wishes
  stay by themselves. A weekday or a date in it means a day of that plan, unless the trip itself is moved.
- Memories are applied for you. Every specialist runs, unless the traveler says that they do not want what it finds.`;
