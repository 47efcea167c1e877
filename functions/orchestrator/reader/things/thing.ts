import type { Span } from "../grammar/scan.ts";

/** Something that a wish can be about. Its words are claimed as soon as it is found. */
export interface Thing extends Span {
  name: string;
  /**
   * The first four are in the city's data. A `name` is a proper name that is not, a `town` a place outside the route,
   * a `kind` a kind of place ("beach") and an `experience` something to do ("cooking class").
   */
  sort: "sight" | "restaurant" | "hotel" | "terminal" | "name" | "town" | "kind" | "experience";
  airport?: boolean;
  plural?: boolean;
  /** What several places may be for, and no one place: "moss gardens", "Caravaggio". */
  subject?: boolean;
  /** Told of as their work or pastime, and not asked for. */
  liked?: boolean;
  /** A district or a place out of town, which holds sights. */
  area?: boolean;
  /** A hall that is wanted for a performance. */
  staged?: boolean;
  /** A stop of the plan that was known only by its kind or its description. */
  guessed?: boolean;
  /** A wish has been made of it. */
  used?: boolean;
}

export const PLACES: Thing["sort"][] = ["sight", "name", "town"];
export const TO_DO: Thing["sort"][] = [...PLACES, "kind", "experience"];

/** One of its kind is visited: "a castle" for "castles". */
export const singular = ({ sort, name }: Thing): string =>
  sort === "kind" && name !== "nightlife" && name !== "ruins"
    ? name.replace(/ies$/, "y").replace(/(ch)es$|s$/, "$1")
    : name;
