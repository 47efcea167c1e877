import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Category } from "../../../../shared/trip/vocabulary.ts";
import type { Mentions } from "./mentions.ts";
import type { Sight } from "./sights.ts";
import { plain, sentencesOf } from "./wikitext.ts";

/** The kinds that are entered by one gate, with how far from their pin a part may lie, in km. */
const GROUNDS: Partial<Record<Category, number>> = {
  castle: 0.3,
  palace: 0.3,
  ruins: 0.35,
  garden: 0.4,
  zoo: 0.5,
  amusement: 0.8,
  church: 0.08,
  temple: 0.12,
  museum: 0.06,
};
const INSIDE =
  /\b(?:inside|within|(?:housed|located|situated) in|part of|[io]n the grounds of|on the(?= \w+ grounds))(?: the)?((?: [^\s,.;]+){1,4})/gi;

function hostsNamedBy(sight: Sight, mentions: Mentions): Sight[] {
  // Editors put "in the citadel" among the directions or the other names.
  const where = [sight.fields.directions, sight.fields.alt].map((field) => plain(field).replace(/^in /i, "inside "));
  const opening = [...where, sentencesOf(sight.content)[0]].join(". ");
  const said = [...opening.matchAll(INSIDE)].flatMap(([, host = ""]) => mentions(host));
  const hasTicket = /\d/.test(sight.fields.price ?? "");
  // A heading such as "Around the castle" gathers neighbours, and not parts.
  const headings = sight.headings.filter(
    (heading) => !/\b(around|near|outside|area|and|district|hill)\b/i.test(heading),
  );
  return [...said, ...(hasTicket ? [] : headings.flatMap((heading) => mentions(heading)))];
}

/** For each sight that lies inside another, that other. A host is never itself a part. */
export function hostsOf(sights: Sight[], mentions: Mentions): Map<Sight, Sight> {
  const hosts = new Map(sights.flatMap((whole) => whole.parts?.map((part) => [part, whole] as const) ?? []));
  const hosting = new Set(hosts.values());
  for (const sight of sights.filter((each) => !hosts.has(each))) {
    const host = hostsNamedBy(sight, mentions).find((other) => {
      const reach = GROUNDS[other.category];
      if (other === sight || !reach || !other.location || hosts.has(other)) return false;
      return !sight.location || distanceKm(sight.location, other.location) <= reach;
    });
    if (!host || hosting.has(sight)) continue;
    hosts.set(sight, host);
    hosting.add(host);
  }
  return hosts;
}
