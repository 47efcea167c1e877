import { SHORTEST_FLIGHT_KM } from "../../../shared/tools/fare-estimate.ts";
import type { Journey } from "../../../shared/tools/route-tools.ts";
import type { City } from "../../../shared/trip/city.ts";
import { distanceKm, type NamedPoint } from "../../../shared/trip/geo.ts";

type Mode = Journey["mode"];

const LONGEST_OVERLAND_KM = 1_500;
const LONGEST_CROSSING_KM = 350;

/** `kmh` and `eurosPerKm` are over the straight line. */
const MODES: Record<Mode, { minutes: number; kmh: number; euros: number; eurosPerKm: number; checkIn: number }> = {
  train: { minutes: 15, kmh: 70, euros: 6, eurosPerKm: 0.14, checkIn: 20 },
  ferry: { minutes: 20, kmh: 38, euros: 15, eurosPerKm: 0.25, checkIn: 45 },
  driving: { minutes: 30, kmh: 68, euros: 55, eurosPerKm: 0.22, checkIn: 0 },
  flight: { minutes: 45, kmh: 780, euros: 55, eurosPerKm: 0.06, checkIn: 120 },
};

// Model-compiled: the speed of a country's trains over the straight line. One that is not listed has none to count on.
const RAIL_KMH: [number, string][] = [
  [150, "CN KR TW"],
  [115, "JP FR ES"],
  [95, "IT DE GB SE FI"],
  [75, "AT BE NL LU CH DK PL PT IE CZ MC MA UZ RU"],
  [55, "HU SK SI NO EE LV LT UA US CA AU IN EG MY ID TR IL"],
  [42, "HR RO BG RS TH VN LK"],
];
/** Their trains are too few to be the usual way, but for the links that the table lists. */
const FEW_TRAINS = "US CA AU TR HR RS".split(" ");

// Model-compiled: land that no road joins to its neighbours, as south, west, north and east edges.
const ISLANDS: [number, number, number, number][] = [
  [51.3, -10.7, 55.4, -5.4], // Ireland
  [39.2, 2.3, 40, 3.5], // Mallorca
  [39.78, 3.78, 40.1, 4.35], // Menorca
  [38.8, 1.2, 39.15, 1.65], // Ibiza
  [41.35, 8.5, 43.05, 9.6], // Corsica
  [38.8, 8.1, 41.3, 9.9], // Sardinia
  [40.53, 14.19, 40.57, 14.27], // Capri
  [40.69, 13.84, 40.77, 13.98], // Ischia
  [43.1, 16.35, 43.23, 17.2], // Hvar
  [34.8, 23.4, 35.7, 26.4], // Crete
  [35.85, 27.65, 36.47, 28.26], // Rhodes
  [39.35, 19.6, 39.83, 19.96], // Corfu
  [36.3, 25.3, 36.5, 25.5], // Santorini
  [37.38, 25.28, 37.51, 25.48], // Mykonos
  [36.9, 25.33, 37.21, 25.62], // Naxos
  [36.96, 25.1, 37.16, 25.3], // Paros
  [32.6, -17.3, 32.9, -16.6], // Madeira
  [37.65, -25.9, 37.95, -25.1], // São Miguel
  [27.95, -16.95, 28.6, -16.1], // Tenerife
  [27.7, -15.85, 28.2, -15.35], // Gran Canaria
  [28.82, -13.9, 29.25, -13.4], // Lanzarote
  [21.2, -158.3, 21.75, -157.6], // Oahu
  [20.55, -156.7, 21.05, -155.95], // Maui
  [18.9, -156.1, 20.3, -154.8], // Hawaii
  [21.85, -159.8, 22.25, -159.25], // Kauai
  [48.3, -124.8, 49.2, -123.28], // southern Vancouver Island
  [20.26, -87.04, 20.6, -86.72], // Cozumel
  [-43.7, 144.5, -40.6, 148.5], // Tasmania
  [-46.7, 166.4, -41.45, 174.3], // New Zealand's South Island
  [33.1, 126.1, 33.6, 127], // Jeju
  [26, 127.6, 26.9, 128.4], // Okinawa
  [-8.9, 114.45, -8.05, 115.72], // Bali
  [9.4, 99.9, 9.6, 100.1], // Ko Samui
];
/** Countries that no short road joins to another, or only to those beside them here. The rest of the world's roads count as one. */
const CUT_OFF = "JP,KR,TW,PH,LK,MV,ID,AU,NZ,FJ,IS,FO,FI,MT,CY,CU,JM,PR,DO HT,BS,BB,AW,MG,MU,SC,CV,MA DZ TN".split(",");

function landOf({ location: { latitude, longitude }, country_code }: City): string {
  const island = ISLANDS.find(([s, w, n, e]) => s <= latitude && latitude <= n && w <= longitude && longitude <= e);
  return island?.join() ?? CUT_OFF.find((group) => group.includes(country_code)) ?? "mainland";
}

function railKmh({ country_code }: City): number {
  return RAIL_KMH.find(([, countries]) => countries.includes(country_code))?.[0] ?? 0;
}

function terminalOf(city: City, mode: Mode): NamedPoint {
  if (mode === "driving") return { name: city.name, location: city.location };
  const kind = mode === "train" ? "station" : mode === "ferry" ? "port" : "airport";
  const known = kind === "airport" ? city.airports[0] : city.terminals.find((terminal) => terminal.kind === kind);
  return { name: known?.name ?? `the ${kind} in ${city.name}`, location: known?.location ?? city.location };
}

/** One journey for each mode that the map allows, timed from the straight line. */
export function estimateJourneys(from: City, to: City): Journey[] {
  const km = distanceKm(from.location, to.location);
  const joined = landOf(from) === landOf(to);
  const overland = joined && km <= LONGEST_OVERLAND_KM;
  // Trains are slower across a border than on either side of it.
  const trainKmh = Math.min(railKmh(from), railKmh(to), from.country_code === to.country_code ? 150 : 80);
  const hasPort = (city: City): boolean =>
    landOf(city).includes(",") || city.terminals.some(({ kind }) => kind === "port");
  const oneAirport = from.airports[0]?.code === to.airports[0]?.code;
  const feasible: Record<Mode, boolean> = {
    train: overland && trainKmh > 0,
    ferry: !joined && (oneAirport || (km <= LONGEST_CROSSING_KM && hasPort(from) && hasPort(to))),
    driving: overland,
    flight: !oneAirport && (!joined || km >= SHORTEST_FLIGHT_KM),
  };
  return (Object.keys(MODES) as Mode[])
    .filter((mode) => feasible[mode])
    .map((mode) => {
      const { minutes, kmh, euros, eurosPerKm, checkIn } = MODES[mode];
      // No train reaches its speed on a short run.
      const speed = mode === "train" ? Math.min(trainKmh, kmh + km / 6) : kmh;
      return {
        mode,
        from: terminalOf(from, mode),
        to: terminalOf(to, mode),
        minutes: Math.ceil((minutes + (km / speed) * 60) / 5) * 5,
        check_in_minutes: checkIn,
        fare: { amount: Math.round(euros + km * eurosPerKm), currency: "EUR" },
        line: null,
        departure: null,
        source: "estimate",
      };
    });
}

/** The minutes that a journey feels like to a visitor, by which the usual way is told. */
export function feltMinutes({ mode, minutes, check_in_minutes, source }: Journey, from: City, to: City): number {
  const total = minutes + check_in_minutes;
  if (mode === "flight") return total + (from.airports[0]?.minutes ?? 45) + (to.airports[0]?.minutes ?? 45) + 60;
  if (mode === "driving") return total * 1.2 + 120;
  const doubtful = source === "estimate" && mode === "train" && FEW_TRAINS.includes(from.country_code);
  return doubtful ? total * 2 + 120 : total;
}
