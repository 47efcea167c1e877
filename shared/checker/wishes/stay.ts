import { keyOf, ownId } from "../../trip/facts.ts";
import { distanceKm } from "../../trip/geo.ts";
import type { Lodging } from "../../trip/plan.ts";
import { listed } from "../../trip/wording.ts";
import type { StayWish } from "../../wishes/kinds/stay.ts";
import type { Evidence, Judgement, WishRule } from "../evidence.ts";
import { holdsIf, together } from "../stops.ts";

const NEAR_KM = 1.2;

function judge(
  { near, tier, not_tier, style, paid, not = [], nightly_below }: StayWish,
  stay: Lodging,
  { hotels, lookup }: Evidence,
): Judgement {
  const hotel = hotels.get(stay.id) ?? stay;
  const point = near && (near.location ?? lookup.meaning(near).point?.location);
  const isNear =
    !near ||
    (point !== undefined &&
      (hotel.district === lookup.meaning(near).point?.name || distanceKm(point, hotel.location) <= NEAR_KM));
  const hasStyle =
    !style || [...hotel.styles, hotel.name, hotel.summary].join(" ").toLowerCase().includes(style.toLowerCase());
  const parts = [
    near && holdsIf(isNear, `${hotel.name} is not in or near ${near.name}.`),
    tier && holdsIf(hotel.tier === tier, `${hotel.name} is a ${hotel.tier} hotel.`),
    not_tier && holdsIf(hotel.tier !== not_tier, `${hotel.name} is a ${hotel.tier} hotel.`),
    style &&
      holdsIf(
        hasStyle,
        `The data does not say "${style}" of ${hotel.name}: ask before you book, or name a hotel that you know.`,
        true,
      ),
    paid && holdsIf(stay.total === 0, "The room is still counted."),
    not.length > 0 &&
      holdsIf(
        !not.some((other) => (other.id ?? hotels.get(keyOf(other))?.id) === hotel.id),
        `You are still at ${hotel.name}.`,
      ),
    nightly_below && holdsIf(stay.total / stay.nights / stay.rooms < nightly_below, `${hotel.name} is no cheaper.`),
  ];
  return together(parts.filter((part) => typeof part === "object"));
}

export const stay: WishRule<StayWish> = (wish, { lodging }, evidence) => {
  const { what, near, city, check_in } = wish;
  const isIt = ({ id }: Lodging): boolean =>
    !what || id === ownId(what.name) || id === evidence.hotels.get(keyOf(what))?.id;
  const meant = lodging.filter(isIt);
  const where =
    what && near && meant.some(({ id }) => id === ownId(what.name)) ? `, which is taken to be at ${near.name}` : "";
  const names = (stays: Lodging[], tail = ""): string =>
    `You stay at ${listed([...new Set(stays.map(({ name }) => name))])}${tail}.`;
  if (meant.length === 0) return { holds: "not", note: lodging.length > 0 ? names(lodging) : "" };
  const judged = meant.map((each) => judge(wish, each, evidence));
  // A wish that names a place is about one of the trip's cities.
  const holding = (near ?? city ?? check_in) ? meant.filter((_, index) => judged[index]?.holds === "wholly") : [];
  return holding.length > 0 ? { holds: "wholly", note: names(holding, where) } : together(judged, names(meant));
};
