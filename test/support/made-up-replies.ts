// Small replies of the project's own making, in each service's documented form. They need no reference data.

export function duffelOffer(carrier, total_amount, airports, more = {}) {
  const times = { departing_at: "2027-03-01T09:20:00", arriving_at: "2027-03-01T17:50:00" };
  const segments = airports
    .slice(1)
    .map((to, at) => ({ origin: { iata_code: airports[at] }, destination: { iata_code: to }, ...times, stops: [] }));
  return {
    live_mode: true,
    total_amount,
    total_currency: "USD",
    expires_at: "2999-01-01T00:00:00Z",
    owner: { name: carrier },
    passengers: [{ type: "adult" }, { type: "adult" }],
    slices: [{ duration: "PT8H30M", segments }],
    ...more,
  };
}

export function ticketmasterEvent(name, localDate, code = "onsale") {
  return {
    name,
    dates: { start: { localDate, localTime: "20:30:00" }, status: { code } },
    classifications: [{ segment: { name: "Music" }, genre: { name: "Jazz" } }],
    _embedded: { venues: [{ name: "Hall", location: { latitude: "45.48", longitude: "9.12" } }] },
  };
}

/** Open-Meteo's forecast or archive, from rows of date, high, low, millimetres and WMO code. */
export function openMeteoDays(...rows) {
  const series = ["time", "temperature_2m_max", "temperature_2m_min", "precipitation_sum", "weather_code"];
  return { daily: Object.fromEntries(series.map((name, at) => [name, rows.map((row) => row[at] ?? null)])) };
}

/** A MOTIS plan of one itinerary: five minutes on foot from `time`, and then one ride between the ends of the search. */
export function motisRide({ searchParams }, mode, displayName, minutes) {
  const after = (later) => new Date(Date.parse(searchParams.get("time")) + later * 60_000).toISOString();
  const [from, to] = ["from", "to"].map((end) => {
    const [lat, lon] = searchParams.get(`${end}Place`).split(",").map(Number);
    return { name: end === "from" ? "First Stop" : "Last Stop", lat, lon };
  });
  const walk = { mode: "WALK", from, to: from, startTime: after(0), endTime: after(5) };
  const ride = { mode, displayName, from, to, startTime: after(5), endTime: after(5 + minutes) };
  return { itineraries: [{ startTime: walk.startTime, endTime: ride.endTime, legs: [walk, ride] }], direct: [] };
}
