import type { Probe } from "../../context.ts";
import { ServiceError } from "../../http/service-error.ts";
import type { ServiceName } from "../../http/services.ts";
import { askNominatim, askOpenMeteo } from "../../providers/geocoder.ts";
import { searchGoogle, usesGooglePlaces } from "../../providers/google-places.ts";
import { askOverpass, queryFor } from "../../providers/overpass.ts";
import { askItems } from "../../providers/wikidata.ts";
import { fetchPage } from "../../providers/wikivoyage/wikivoyage.ts";

const PARIS = { latitude: 48.8584, longitude: 2.2945 };
const EIFFEL_TOWER = "Q243";
const SMALL_TOWN = { name: "Uji", location: { latitude: 34.89, longitude: 135.803 } };

/** Each asks for something that certainly exists, so an empty answer is a fault too. */
function probe(
  service: ServiceName,
  ask: (...args: Parameters<Probe["run"]>) => Promise<unknown[] | undefined>,
): Probe {
  return {
    service,
    async run(context): Promise<void> {
      if ((await ask(context))?.length === 0)
        throw new ServiceError(service, "it found nothing for a well-known place");
    },
  };
}

export const PLACE_PROBES: Probe[] = [
  probe("wikivoyage", async (context) => [await fetchPage(SMALL_TOWN.name, context)].filter(Boolean)),
  probe("wikidata", (context) => askItems([EIFFEL_TOWER], true, context)),
  probe("overpass", (context) => askOverpass(queryFor(SMALL_TOWN.location, false), context)),
  probe("geocoding", (context) => askOpenMeteo("Paris", context)),
  probe("nominatim", (context) => askNominatim("Salzburg", context)),
  probe("google_places", async (context) =>
    (await usesGooglePlaces(context)) ? searchGoogle("Eiffel Tower", PARIS, 1, context) : undefined,
  ),
];
