import * as z from "zod";

/** These are stored, so none may be renamed. `mobility` is any such need but a wheelchair. */
const MEMORY_KINDS = [
  "diets",
  "interests",
  "avoid",
  "cuisines",
  "origin",
  "pace",
  "wheelchair",
  "mobility",
  "allergy",
  "note",
] as const;

export const Fact = z.object({ kind: z.enum(MEMORY_KINDS), value: z.string() });
export type Fact = z.infer<typeof Fact>;

export const Memory = Fact.extend({
  id: z.string(),
  text: z.string().describe("'Is vegetarian'"),
  created_at: z.iso.datetime(),
});
export type Memory = z.infer<typeof Memory>;

export const WITHOUT_MEAT = ["vegetarian", "vegan", "pescatarian"];

/** The words in which each kind is asked after: "what do they eat?" should find "Is vegetarian". */
export const ASKED_AFTER: Record<Memory["kind"], string> = {
  diets: "diet dietary food eat meal restaurant restriction preference",
  interests: "interest like enjoy activity hobby preference",
  avoid: "dislike hate avoid activity preference",
  cuisines: "cuisine food eat meal restaurant like preference",
  origin: "home airport origin live fly flight",
  pace: "pace speed style preference",
  wheelchair: "wheelchair accessibility mobility",
  mobility: "stairs walking accessibility mobility",
  allergy: "allergy allergic intolerance diet dietary food eat meal restriction",
  note: "note preference",
};

/** Two facts on one subject cannot both hold: loving and avoiding museums, or two home airports. */
export function subjectOf({ kind, value }: Fact): string {
  if (kind === "origin" || kind === "pace" || kind === "wheelchair") return kind;
  if (kind === "diets" && WITHOUT_MEAT.includes(value)) return "meat";
  // A kind of place is avoided as "museum" and loved as "museums".
  return `${kind === "avoid" ? "interests" : kind}:${value.toLowerCase().replace(/s$/, "")}`;
}

export function factInWords({ kind, value }: Fact): string {
  const words = value.replaceAll("_", "-");
  return {
    diets: WITHOUT_MEAT.includes(value) ? `Is ${words}` : `Eats ${words}`,
    interests: `Loves ${words}`,
    avoid: `Avoids ${words}`,
    cuisines: `Loves ${words} food`,
    origin: `Travels from ${value}`,
    pace: `Prefers a ${words} pace`,
    wheelchair: "Needs step-free access",
    mobility: value === "no_stairs" ? "Cannot manage stairs" : "Cannot walk far",
    allergy: `Cannot eat ${value}`,
    note: value,
  }[kind];
}
