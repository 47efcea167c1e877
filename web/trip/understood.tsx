import type { VNode } from "preact";
import { party, price, shortDate } from "../../shared/export/view/phrases.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import type { TripRequest } from "../../shared/trip/trip-request.ts";
import { PACES, type Pace } from "../../shared/trip/vocabulary.ts";
import { capitalised, counted } from "../../shared/trip/wording.ts";
import type { Wish } from "../../shared/wishes/wish.ts";
import { Icon, type IconName } from "../art/icon.tsx";
import { useEditor } from "../change/editor.ts";
import { type Fields, Form } from "../shell/action.tsx";
import { Opener } from "../shell/sheet.tsx";

interface Term {
  /** Its field in the request. */
  name: keyof TripRequest;
  icon: IconName;
  title: string;
  shown: string;
  inputs: VNode;
  /** Says only what its own inputs hold, so that nothing derived is sent back as if it were stated. */
  wish: (field: Fields) => Wish;
}

const PER = { trip: "", person: " a person", day: " a day", person_day: " a person a day", night: " a night" };

function count(label: string, name: string, value: number, min: number, max: number): VNode {
  return (
    <label>
      {label}
      <input name={name} type="number" min={min} max={max} defaultValue={value} required />
    </label>
  );
}

function choice(label: string, name: string, value: string, options: [value: string, text: string][]): VNode {
  return (
    <label>
      {label}
      <select name={name}>
        {options.map(([option, text]) => (
          <option key={option} value={option} selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function budgetTerm({ budget, currency }: TripRequest): Term {
  const per = budget?.per ?? "trip";
  const currencies = [...new Set([currency, ...Intl.supportedValuesOf("currency")])].sort();
  return {
    name: "budget",
    icon: "wallet",
    title: "Budget",
    shown: budget ? price(budget.amount, budget.currency ?? currency) + PER[per] : "No budget",
    inputs: (
      <>
        <label>
          At most (empty for no budget)
          <input name="amount" type="number" min={1} step="any" defaultValue={budget?.amount} />
        </label>
        <div class="inline">
          {choice(
            "Currency",
            "currency",
            budget?.currency ?? currency,
            currencies.map((code) => [code, code]),
          )}
          {choice(
            "For",
            "per",
            per,
            Object.entries(PER).map(([key, text]) => [key, text.trim() || "the whole trip"]),
          )}
        </div>
      </>
    ),
    wish: (field) =>
      field("amount")
        ? {
            kind: "money",
            amount: Number(field("amount")),
            currency: field("currency"),
            per: field("per") as keyof typeof PER,
          }
        : {
            kind: "money",
            amount: budget ? null : undefined,
            currency: budget && field("currency") === currency ? undefined : field("currency"),
          },
  };
}

function termsOf(request: TripRequest): Term[] {
  const { start_date, days, travelers, children, pace } = request;
  return [
    {
      name: "start_date",
      icon: "calendar",
      title: "When",
      shown: `From ${shortDate(start_date)}`,
      inputs: (
        <label>
          Start date
          <input name="date" type="date" defaultValue={start_date} required />
        </label>
      ),
      wish: (field) => ({ kind: "trip", start_date: field("date") }),
    },
    {
      name: "days",
      icon: "sun",
      title: "How long",
      shown: counted(days, "day"),
      inputs: count("Days", "days", days, 1, LIMITS.days),
      wish: (field) => ({ kind: "trip", days: Number(field("days")) }),
    },
    {
      name: "travelers",
      icon: "people",
      title: "Who goes",
      shown: party(request),
      inputs: (
        <div class="inline">
          {count("Adults", "adults", travelers - children, 1, LIMITS.travelers)}
          {count("Children", "children", children, 0, LIMITS.travelers - 1)}
        </div>
      ),
      wish: (field) => ({
        kind: "trip",
        travelers: Number(field("adults")) + Number(field("children")),
        children: Number(field("children")),
      }),
    },
    budgetTerm(request),
    {
      name: "pace",
      icon: "walking",
      title: "How full a day is",
      shown: `${capitalised(pace)} pace`,
      inputs: choice(
        "Pace",
        "pace",
        pace,
        PACES.map((option) => [option, capitalised(option)]),
      ),
      wish: (field) => ({ kind: "limit", pace: field("pace") as Pace }),
    },
  ];
}

function Chip({ term: { icon, title, shown, inputs, wish }, assumed }: { term: Term; assumed: boolean }): VNode {
  const editor = useEditor();
  const look = assumed ? "chip assumed" : "chip";
  const face = (
    <>
      <Icon name={icon} /> {shown} {assumed && <small>assumed</small>}
    </>
  );
  if (!editor) return <li class={look}>{face}</li>;
  return (
    <li>
      <Opener look={look} face={face} title={title}>
        {(close) => (
          <Form submit="Plan again" run={(field) => editor.wish(wish(field)).then(close)}>
            {inputs}
          </Form>
        )}
      </Opener>
    </li>
  );
}

const MARKED_WHEN_ASSUMED: Term["name"][] = ["start_date", "days", "travelers"];

/** The main terms of a trip, which an editor can change. */
export function Understood({ request, assumed = [] }: { request: TripRequest; assumed?: string[] }): VNode {
  return (
    <ul class="chips" aria-label="Your request, as understood">
      {termsOf(request).map((term) => (
        <Chip
          key={term.name}
          term={term}
          assumed={MARKED_WHEN_ASSUMED.includes(term.name) && assumed.includes(term.name)}
        />
      ))}
    </ul>
  );
}
