import { LatLng } from "../../trip/geo.ts";
import type { Wish } from "../../wishes/wish.ts";
import { datesIn, timesIn } from "../written-dates.ts";
import type { Written } from "./local-time.ts";
import { type Thing, unescaped } from "./markup.ts";
import * as reservations from "./reservations.ts";
import { type Journey, type Reservation, Unreadable } from "./reservations.ts";
import { type Mention, type Site, siteOf } from "./sites.ts";

const DEEPEST = 12;
const RIDES: Record<string, [Journey["mode"], string]> = {
  FlightReservation: ["flight", "Airport"],
  TrainReservation: ["train", "Station"],
  BusReservation: ["bus", "BusStop"],
  BoatReservation: ["ship", "BoatTerminal"],
};
const LABELS: Record<string, string> = {
  FlightReservation: "A flight",
  TrainReservation: "A train",
  BusReservation: "A bus",
  BoatReservation: "A boat",
  LodgingReservation: "A hotel",
  FoodEstablishmentReservation: "A table",
  EventReservation: "A ticket",
  RentalCarReservation: "A rental car",
  TaxiReservation: "A taxi",
};
const BOOKED = {
  Flight: /^Flight$/,
  Train: /^TrainTrip$/,
  Bus: /^BusTrip$/,
  Boat: /^BoatTrip$/,
  Lodging: /^(LodgingBusiness|Hotel|Hostel|Resort|BedAndBreakfast)$/,
  FoodEstablishment: /^(FoodEstablishment|Restaurant)$/,
  Event: /Event$/,
};

const isThing = (value: unknown): value is Thing => typeof value === "object" && value !== null;
const first = (value: unknown): unknown => (Array.isArray(value) ? value[0] : value);

/** Wherever schema.org takes a thing, senders also put its bare name. */
function thingOf(value: unknown): Thing {
  const one = first(value);
  return isThing(one) ? one : { name: one };
}

function textOf(value: unknown): string | undefined {
  const one = first(value);
  const text = isThing(one) ? first(one.name ?? one["@value"] ?? one["@id"]) : one;
  if (typeof text !== "string" && typeof text !== "number") return undefined;
  return unescaped(String(text).slice(0, 1000)).replace(/\s+/g, " ").trim() || undefined;
}

const typeOf = (thing: Thing): string => textOf(thing["@type"])?.replace(/\/$/, "").split(/[/:]/).at(-1) ?? "";

/** A plain "Reservation" is of the kind of what it is for. */
function kindOf(reservation: Thing): string {
  const type = typeOf(reservation);
  if (type !== "Reservation") return type;
  const booked = typeOf(thingOf(reservation.reservationFor));
  const [kind = ""] = Object.entries(BOOKED).find(([, types]) => types.test(booked)) ?? [];
  return kind + type;
}

function allThings(value: unknown, depth: number = 0): Thing[] {
  if (!isThing(value) || depth > DEEPEST) return [];
  const inside = Object.values(value).flatMap((each) => allThings(each, depth + 1));
  return Array.isArray(value) ? inside : [value, ...inside];
}

function mentionOf(value: unknown): Mention {
  const place = thingOf(value);
  const [address, geo] = [thingOf(place.address), thingOf(place.geo ?? place)];
  const [latitude, longitude] = [geo.latitude, geo.longitude].map((degrees) => Number(textOf(degrees)));
  const locality = textOf(address.addressLocality);
  const street = textOf(address.streetAddress);
  return {
    name: textOf(place.name),
    code: textOf(place.iataCode)?.toUpperCase(),
    address: street ? [street, locality].filter(Boolean).join(", ") : textOf(address.name),
    locality,
    region: textOf(address.addressRegion),
    country: textOf(address.addressCountry),
    location: latitude || longitude ? LatLng.safeParse({ latitude, longitude }).data : undefined,
  };
}

/** `evidence` is the whole reservation: its ticket number or another of its dates may settle what 02-04-2018 means. */
function writtenOf(value: unknown, evidence: string): Written | undefined {
  const text = textOf(value)?.replace(/(?<=\d)T(\d\d):?(\d\d)(?::?\d\d(?:\.\d+)?)?/, " $1:$2");
  if (!text) return undefined;
  const readings = datesIn(text);
  const confirmed = readings.filter((date) => evidence.includes(date) || evidence.includes(date.replaceAll("-", "")));
  const [date, other] = confirmed.length === 1 ? confirmed : readings;
  if (!date) throw new Unreadable("one of its dates cannot be read");
  if (other) throw new Unreadable(`its date may be ${date} or ${other}`);
  const [, clock = "", utc, sign, hours, minutes] =
    /(\d\d?:\d\d(?::\d\d)?(?: ?[ap]m)?) ?(?:(Z|UTC$|GMT$)|(?:UTC|GMT)?([+-])(\d\d?):?(\d\d)?$)?/i.exec(text) ?? [];
  const offset = sign ? Number(`${sign}1`) * (Number(hours) * 60 + Number(minutes ?? 0)) : utc ? 0 : undefined;
  return { date, time: timesIn(clock)[0], offset, exact: utc !== undefined };
}

function serviceOf(ride: Thing): string | undefined {
  const number = textOf(ride.flightNumber ?? ride.trainNumber ?? ride.busNumber);
  const carrier = thingOf(ride.airline ?? ride.provider ?? ride.busCompany ?? ride.trainCompany);
  const name = textOf(ride.trainName ?? ride.busName ?? carrier.iataCode ?? carrier.name);
  return (name && number && /^\d+$/.test(number) ? `${name} ${number}` : number) ?? name;
}

async function wishOf(reservation: Thing, booked: Thing): Promise<Wish> {
  const type = kindOf(reservation);
  const evidence = JSON.stringify(reservation);
  const optional = (value: unknown): Written | undefined => writtenOf(value, evidence);
  const required = (value: unknown): Written => {
    const written = optional(value);
    if (!written) throw new Unreadable("it has no date");
    return written;
  };
  const [mode, terminal] = RIDES[type] ?? [];
  if (mode) {
    const endOf = (end: string): Promise<Site> => {
      const mention = mentionOf(booked[end + terminal] ?? booked[`${end}Station`]);
      const code = mode === "flight" ? /(?:^|\()([A-Z]{3})\)?$/.exec(mention.name ?? "")?.[1] : undefined;
      return siteOf({ ...mention, code: mention.code ?? code, airport: mode === "flight" }, true);
    };
    return reservations.journeyWish({
      mode,
      service: serviceOf(booked),
      from: await endOf("departure"),
      to: await endOf("arrival"),
      departs: required(booked.departureTime ?? booked.departureDay),
      arrives: optional(booked.arrivalTime),
    });
  }
  if (type === "LodgingReservation") {
    const { checkinTime, checkinDate, checkoutTime, checkoutDate } = reservation;
    const hotel = await siteOf(mentionOf(booked));
    return reservations.stayWish(hotel, required(checkinDate ?? checkinTime), optional(checkoutDate ?? checkoutTime));
  }
  if (type === "FoodEstablishmentReservation") {
    return reservations.tableWish(await siteOf(mentionOf(booked)), required(reservation.startTime));
  }
  if (type !== "EventReservation") throw new Unreadable("a plan has no place for this kind of reservation");
  const title = textOf(booked.name) ?? "Event";
  const venue = await siteOf(mentionOf(booked.location));
  const start = required(booked.startDate ?? reservation.startTime);
  const occasion = { title, venue, start, end: optional(booked.endDate ?? reservation.endTime) };
  const kind = typeOf(booked);
  const entry =
    /^(Exhibition|VisualArts)/.test(kind) || (/^(Event)?$/.test(kind) && reservations.isEntry(title, venue.name));
  return entry ? reservations.entryWish(occasion) : reservations.commitmentWish(occasion);
}

function secretsOf(reservation: Thing): string[] {
  const secrets = allThings(reservation).flatMap((thing) => {
    const people = [thing.underName ?? []].flat().map(thingOf);
    const names = people.flatMap(({ name, givenName, familyName }) => [
      name,
      givenName && `${textOf(givenName)} ${textOf(familyName)}`,
    ]);
    return [...names, thing.reservationNumber, thing.reservationId, thing.ticketNumber];
  });
  return secrets.flatMap((secret) => textOf(secret) ?? []);
}

/** Every reservation among the things, however deep a package, a message or a graph holds it. */
export function reservationsIn(values: unknown[]): Reservation[] {
  const things = allThings(values);
  const byId = new Map(things.filter((thing) => thing["@id"] && thing["@type"]).map((thing) => [thing["@id"], thing]));
  return things
    .filter((thing) => /.Reservation$/.test(kindOf(thing)))
    .flatMap((reservation) => {
      const common = {
        label: LABELS[kindOf(reservation)] ?? "A reservation",
        cancelled: /cancel/i.test(textOf(reservation.reservationStatus) ?? ""),
        secrets: secretsOf(reservation),
      };
      const all = [reservation.reservationFor].flat().map(thingOf);
      return all.map((booked) => ({ ...common, read: () => wishOf(reservation, byId.get(booked["@id"]) ?? booked) }));
    });
}
