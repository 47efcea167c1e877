import type { MealSlot } from "../../../../shared/trip/vocabulary.ts";
import { lexicon, phrases } from "../grammar/rules.ts";

/** What takes up time, whatever else is planned. */
export const appointment =
  phrases(`meeting|meetings|conference|congress|convention|summit|seminar|symposium|trade show|trade fair|expo|training|
  work|working|office|offsite|client visit|studio visit|factory visit|school visit|plant visit|campus visit|campus tours|site visit|call|calls|zoom|webinar|interview|presentation|talk|keynote|lecture|lectures|classes|exam|audition|rehearsal|
  appointment|dentist|doctor|dialysis|physio|treatment|fitting|viewing|campus tour|college tour|wedding|reception|ceremony|funeral|christening|baptism|
  graduation|graduates|a ball|the fair|reunion|party|gala|marathon|half marathon|race|parkrun|tournament|competition|recital|mass|church service|service|prayers|prayer|jumuah|jummah|
  shabbat|sabbath|audience|event|commitment|engagement|tattoo|haircut|shift|gym|workout|yoga|run|busy|tied up|unavailable|not available|occupied|plans|spoken for|
  gets married|getting married|workshops|on the stand|on our stand|on stand|booth|trade shows|hackathon|rehearsals|clinic|shifts|on shift|on duty|on site|onsite|on call|filming|audit|deposition|negotiations|
  function|functions|festivities|ceremonies|sangeet|mehndi|nikah|board meeting|interviews|appointments|presentations|talks|seminars|exams|conf|volunteering|online|sessions|panel|orientation|open day|viva|defense|defence|hearing|bar mitzvah|bat mitzvah|baby shower|bridal shower|memorial service|vow renewal|standup|shul|triathlon|ironman|my course|our course|the course runs|language course|language school|college visit|college visits|is singing|are singing|we're singing|is performing|are performing|we're performing|i'm performing|i'm singing|ashes|renew our vows|renewing our vows|sign the papers|signing the papers|sign the contract|signing|arbitration|mediation|court date|tribunal|convocation|commencement|degree ceremony|award|awards|prize giving|tee time|tee times|surgery|procedure|consultation|check up|checkup|photo shoot|photoshoot|pitch|demo|site inspection|inspection|thesis|haldi|baraat|communion|10 k|5 k|practice`);

export const resting =
  phrases(`nap|naps|napping|naptime|nap time|siesta|rest|rests|resting|lie down|lies down|feet up|break|breaks|downtime|down time|quiet time|
  recharge|goes down|go down|asleep|lie downs|put our feet up|put her feet up|put his feet up|snooze|sleep after lunch|sleeps|breather|recover|relax at the hotel|back at the hotel|back to the hotel|at the hotel|at the apartment|at the flat|back to our hotel|back to the room|back to our room|back in the room|back to the apartment|back at the apartment`);

export const mealWord = lexicon<MealSlot>({
  breakfast: "breakfast|breakfasts|brekkie",
  lunch: "luncheon|lunch|lunches",
  dinner: "iftar|din|dins|dinner|dinners|supper|evening meal|evening meals|dine",
});

export const eating =
  phrases(`eat|eats|eating|eaten|meal|meals|food|foods|cuisine|cuisines|dishes|restaurant|restaurants|dining|table|culinary|
  trattoria|osteria|place to eat|tasting menu|michelin|omakase`);
