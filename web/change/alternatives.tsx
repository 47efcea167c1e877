import type { VNode } from "preact";
import type { Alternative, Alternatives, Question } from "../../functions/api/alternatives/alternative.ts";
import { dotted, price, shortDate } from "../../shared/export/view/phrases.ts";
import { durationInWords } from "../../shared/trip/wording.ts";
import { get, query } from "../api/client.ts";
import { pathOf } from "../api/trips.ts";
import { Action, Failure } from "../shell/action.tsx";
import { useLoaded, useTyped } from "../shell/loading.ts";

interface Props {
  tripId: string;
  question: Question;
  choose(place: { id?: string; name: string }): Promise<void>;
}

const SEARCHES = {
  sight: "Search the city's sights",
  meal: "Search by name or cuisine",
  hotel: "Search the city's hotels",
};

function difference(amount: number, inWords: (size: number) => string, none: string): string {
  return amount === 0 ? none : `${amount > 0 ? "+" : "−"}${inWords(Math.abs(amount))}`;
}

function costsOf({ extra_minutes, extra_cost }: Alternative, currency: string, { kind }: Question): string {
  const travel = kind === "hotel" ? "travel a day" : "travel";
  return dotted(
    difference(extra_minutes, (minutes) => `${durationInWords(minutes)} ${travel}`, "No extra travel"),
    difference(extra_cost, (amount) => price(amount, currency), "no extra cost"),
  );
}

/** The best places nearby or, as one types, any of the city's. */
export function AlternativeList({ tripId, question, choose }: Props): VNode {
  const [q, onInput] = useTyped();
  const { value, failure } = useLoaded(
    (signal) => get<Alternatives>(`${pathOf(tripId)}/alternatives?${query({ ...question, q })}`, signal),
    [q, tripId],
  );
  return (
    <>
      <input
        type="search"
        aria-label={SEARCHES[question.kind]}
        placeholder={SEARCHES[question.kind]}
        maxLength={100}
        onInput={onInput}
      />
      <Failure text={failure} />
      <ul class="options" aria-busy={!value && !failure}>
        {value?.alternatives.map((place) => (
          <li key={place.id}>
            <Action look="option" run={() => choose({ id: place.id, name: place.name })}>
              <b>{place.name}</b>
              <span class="figures">{costsOf(place, value.currency, question)}</span>
              <span class="soft">
                {place.obstacle && <span class="badge">{place.obstacle}</span>}
                {place.planned_on && <span class="badge kept">Planned for {shortDate(place.planned_on)}</span>}
                {dotted(...place.facts, place.summary)}
              </span>
            </Action>
          </li>
        ))}
        {q && question.kind === "hotel" && (
          <li>
            <Action look="option" run={() => choose({ name: q })}>
              <b>We are staying at “{q}”</b>
            </Action>
          </li>
        )}
      </ul>
      <p class="soft" role="status">
        {value?.alternatives.length === 0
          ? "No other place is known that fits."
          : value && "Estimates, for the whole party."}
      </p>
    </>
  );
}
