import type { TRAVEL_TOOLS } from "../../../shared/tools/travel-tools.ts";
import type { Handlers } from "../context.ts";
import { destinationsList } from "./destinations.ts";
import { eventsSearch } from "./events.ts";
import { flightsSearch } from "./flights.ts";
import { holidaysList } from "./holidays.ts";
import { hotelsSearch } from "./hotels.ts";
import { exchangeRates } from "./rates.ts";
import { weatherForecast } from "./weather.ts";

export const TRAVEL_HANDLERS: Handlers<keyof typeof TRAVEL_TOOLS> = {
  destinations_list: destinationsList,
  weather_forecast: weatherForecast,
  flights_search: flightsSearch,
  hotels_search: hotelsSearch,
  events_search: eventsSearch,
  holidays_list: holidaysList,
  exchange_rates: exchangeRates,
};
