import { readFileSync } from "node:fs";
import { load } from "js-yaml";
import * as z from "zod";
import { foldName } from "../../../shared/gazetteer/names.ts";
import { assetPath } from "../../../shared/settings/assets.ts";
import type { Journey } from "../../../shared/tools/route-tools.ts";
import type { City } from "../../../shared/trip/city.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { distanceKm, type NamedPoint } from "../../../shared/trip/geo.ts";
import type { Source } from "../../../shared/trip/notice.ts";
import { guideCities, pointOf } from "../guides/guides.ts";

export const USUAL_LINKS: Source = {
  name: "usual links",
  attribution: "Model-compiled times and fares of the usual trains and ferries. Check the timetable before you book.",
};

const Row = z.strictObject({
  from: z.string(),
  to: z.string(),
  minutes: z.int().positive(),
  euros: z.number().positive(),
  line: z.string(),
  check_in: z.int().optional(),
  months: z.tuple([z.int(), z.int()]).default([1, 12]),
});
const Terminals = z.record(z.string(), z.strictObject({ name: z.string(), at: z.tuple([z.number(), z.number()]) }));
const LinksFile = z.strictObject({ train: z.array(Row), ferry: z.array(Row), stations: Terminals, ports: Terminals });

type Mode = "train" | "ferry";
interface End {
  town: string;
  terminal: NamedPoint;
}
export type Link = Omit<z.infer<typeof Row>, "from" | "to"> & { mode: Mode; from: End; to: End };

const CHECK_IN_MINUTES = { train: 20, ferry: 45 };
const CHANGE_MINUTES = { sameTerminal: 30, acrossTown: 60 };
/** A change is offered only where it lies about on the way. */
const LONGEST_DETOUR = 1.4;
const TOWN_KM = { byName: 40, byPlace: 5 };

let links: Link[] | undefined;

function endOf(text: string, mode: Mode, table: z.infer<typeof LinksFile>): End {
  const [town = "", called] = text.split("/");
  const kind = mode === "train" ? "station" : "port";
  const guided = guideCities()
    .find(({ name }) => name === town)
    ?.terminals.find((each) => each.kind === kind && (!called || [each.name, ...each.aliases].includes(called)));
  if (guided) return { town, terminal: { name: guided.name, location: guided.location } };
  const listed = table[`${kind}s`][town];
  if (!listed) throw new TripError("configuration", `data/links.yaml names an unknown ${kind}: ${text}.`);
  return { town, terminal: pointOf(listed) };
}

/** Each row of the table, in both directions. */
export function allLinks(): Link[] {
  if (links) return links;
  const table = LinksFile.parse(load(readFileSync(assetPath("data/links.yaml"), "utf8")));
  links = (["train", "ferry"] as const).flatMap((mode) =>
    table[mode].flatMap((row) => {
      const [from, to] = [endOf(row.from, mode, table), endOf(row.to, mode, table)];
      return [
        { ...row, mode, from, to },
        { ...row, mode, from: to, to: from },
      ];
    }),
  );
  return links;
}

function serves({ town, terminal }: End, city: City): boolean {
  const km = distanceKm(terminal.location, city.location);
  return km <= TOWN_KM.byPlace || (km <= TOWN_KM.byName && foldName(town) === foldName(city.name));
}

function lengthOf(from: End, to: End): number {
  return distanceKm(from.terminal.location, to.terminal.location);
}

function withOneChange(first: Link, second: Link): Link {
  const change = first.to.terminal.name === second.from.terminal.name ? "sameTerminal" : "acrossTown";
  return {
    ...first,
    mode: first.mode === "ferry" ? "ferry" : second.mode,
    check_in: first.check_in ?? CHECK_IN_MINUTES[first.mode],
    to: second.to,
    minutes: first.minutes + CHANGE_MINUTES[change] + (second.check_in ?? 0) + second.minutes,
    euros: first.euros + second.euros,
    line: `${first.line} to ${first.to.town}, then ${second.line}`,
  };
}

/** The table's quickest way for each mode that runs in `month`: direct if it can be, or else with one change. */
export function usualJourneys(from: City, to: City, month?: number): Journey[] {
  const running = allLinks().filter(({ months }) => !month || (months[0] <= month && month <= months[1]));
  const leaving = running.filter((link) => serves(link.from, from));
  const arriving = running.filter((link) => serves(link.to, to));
  const direct = leaving.filter((link) => arriving.includes(link));
  const indirect = leaving.flatMap((first) =>
    arriving
      .filter((second) => first.to.town === second.from.town)
      .filter(
        (second) =>
          lengthOf(first.from, first.to) + lengthOf(second.from, second.to) <=
          LONGEST_DETOUR * lengthOf(first.from, second.to),
      )
      .map((second) => withOneChange(first, second)),
  );
  const best = direct.length > 0 ? direct : indirect.sort((a, b) => a.minutes - b.minutes);
  return (["train", "ferry"] as const)
    .flatMap((mode) => best.find((link) => link.mode === mode) ?? [])
    .map(({ mode, from, to, minutes, check_in = CHECK_IN_MINUTES[mode], euros, line }) => ({
      mode,
      from: from.terminal,
      to: to.terminal,
      minutes,
      check_in_minutes: check_in,
      fare: { amount: euros, currency: "EUR" },
      line,
      departure: null,
      source: USUAL_LINKS.name,
    }));
}
