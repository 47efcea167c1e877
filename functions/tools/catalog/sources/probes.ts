import { ServiceError } from "../../http/service-error.ts";
import type { Probe, ServiceName } from "../../http/services.ts";
import { askNominatim, askOpenMeteo } from "../../providers/geocoder.ts";
import { searchGoogle, usesGooglePlaces } from "../../providers/google-places.ts";
import { askOverpass } from "../../providers/overpass.ts";
import { askSitelinks } from "../../providers/wikidata.ts";
import { fetchPage } from "../../providers/wikivoyage/wikivoyage.ts";

const PARIS = { latitude: 48.8584, longitude: 2.2945 };
const EIFFEL_TOWER = "Q243";
const NEAR_THE_TOWER = "[out:json][timeout:10];nwr[name][tourism](48.857,2.292,48.860,2.297);out tags center 3;";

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
  probe("wikivoyage", async (context) => [await fetchPage("Uji", context)].filter(Boolean)),
  probe("wikidata", (context) => askSitelinks([EIFFEL_TOWER], context)),
  probe("overpass", (context) => askOverpass(NEAR_THE_TOWER, context)),
  probe("geocoding", (context) => askOpenMeteo("Paris", context)),
  probe("nominatim", (context) => askNominatim("Salzburg", context)),
  probe("google_places", async (context) =>
    (await usesGooglePlaces(context)) ? searchGoogle("Eiffel Tower", PARIS, 1, context) : undefined,
  ),
];
