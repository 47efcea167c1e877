import { sampleTrip } from "./sample-trip.ts";

const point = (name, latitude, longitude) => ({ name, location: { latitude, longitude } });
export const AIRPORT = point("Kansai Airport", 34.43, 135.23);
export const HOTEL = point("Asakusa Inn", 35.7101, 139.7902);
export const STATION = point("Kyoto Station", 34.9858, 135.7588);
export const NARA = point("Kintetsu Nara Station", 34.6844, 135.8275);
const TEMPLE = point("Todai-ji", 34.689, 135.8398);
const OFFICE = point("Hill Tower", 35.66, 139.73);

const timed = (start, end) => ({ start_time: `2027-04-06T${start}:00+09:00`, end_time: `2027-04-06T${end}:00+09:00` });
const leg = (from, to, start, end, transport_mode, by) => ({
  ...{ event_type: "travel", ...timed(start, end), origin: from.location, destination: to.location, transport_mode },
  ...{ transport_description: `${by} to ${to.name}`, estimated_travel_time_minutes: 10, source: "estimate" },
});
const pause = (kind, description, { name, location }, start, end) => ({
  ...{ event_type: "pause", kind, description, location, place_name: name, ...timed(start, end) },
});

/** The sample, with a second day of breakfast, a day trip, a meeting, a rest and the flight home. */
export function roadTrip() {
  const trip = sampleTrip();
  const [first, second] = trip.plan.days;
  const access = { id: "nara", name: "Nara", mode: "transit", from: STATION, to: NARA, day_trip: true };
  const place = {
    ...first.events[1].place,
    ...TEMPLE,
    id: "todai-ji",
    local_name: "東大寺",
    address: undefined,
    access,
  };
  second.events = [
    { ...second.events[0], meal_slot: "breakfast", ...timed("07:30", "08:00") },
    leg(HOTEL, STATION, "08:03", "08:20", "transit", "Public transport"),
    leg(STATION, NARA, "08:20", "09:15", "transit", "Express"),
    leg(NARA, TEMPLE, "09:15", "09:30", "walking", "Walk"),
    { event_type: "visit", ...timed("09:30", "11:00"), place },
    pause("commitment", "work meeting", OFFICE, "13:00", "14:00"),
    pause("rest", "Nap", HOTEL, "14:30", "15:00"),
    leg(HOTEL, AIRPORT, "15:00", "16:00", "transit", "Public transport"),
    pause("airport", "Check in and security at Kansai Airport", AIRPORT, "16:00", "18:30"),
  ];
  const { slices } = trip.plan.flights.offers[0];
  slices.push({ ...slices[0], duration_minutes: 780 });
  return trip;
}
