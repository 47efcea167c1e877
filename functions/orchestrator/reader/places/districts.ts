import { isFavourite } from "../../../../shared/gazetteer/well-known.ts";
import { distanceKm } from "../../../../shared/trip/geo.ts";
import type { Place } from "./known.ts";

const DISTRICT_KM = 20;

/** The gazetteer lists a great city's boroughs as towns. */
export const isDistrictOf = ({ city }: Place, { city: whole }: Place): boolean =>
  Boolean(
    city &&
      whole &&
      !isFavourite(city) &&
      isFavourite(whole) &&
      distanceKm(city.location, whole.location) < DISTRICT_KM,
  );
