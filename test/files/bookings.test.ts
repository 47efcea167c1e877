import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../shared/files/read-files.ts";
import { Wish } from "../../shared/wishes/wish.ts";
import { lacks, referencePath } from "../support/reference-data.ts";
import { runs } from "../support/sampled.ts";
import { CODE, calendar, flight, given, hotel, mail, PASSENGER, page, table, ticket } from "./confirmations.ts";

const wishesIn = async (...contents) => (await readFiles(given(...contents))).wishes;

function line(wish) {
  const { kind, mode, service, from_city, day, departs, to_city, arrival_day, arrives, what, when } = wish;
  const words = {
    journey: [mode, service, from_city, day, departs, ">", to_city, arrival_day, arrives],
    stay: [kind, what?.name, wish.city, wish.check_in, wish.check_out],
    other: [wish.meaning, wish.reply],
  }[kind] ?? [kind, wish.title, what?.name, ...when.days, when.start, when.end, wish.time_zone];
  return words.filter(Boolean).join(" ");
}
const linesIn = async (...contents) => (await wishesIn(...contents)).map(line);

describe.skipIf(lacks("bookings"))("a real confirmation", () => {
  const united = ["flight UA 110 San Francisco 2027-03-04 20:15 > New York 2027-03-05 06:30"];
  test.each(
    Object.entries({
      "concert-microdata.html": ["commitment Google I/O 2013 Moscone Center 2013-05-15 08:30"],
      "flight-json-ld-eurowings.html": [
        "flight 4U 8102 Berlin 2018-02-02 18:35 > Brussels 2018-02-02 19:55",
        "flight 4U 8103 Brussels 2018-02-04 20:40 > Berlin 2018-02-04 22:00",
      ],
      "flight-json-ld.html": united,
      "flight.eml": united,
      "flight-microdata-lufthansa.html": [
        "flight LH 2029 Berlin 2017-04-07 08:30 > Munich 2017-04-07 09:35",
        "flight LH 2218 Munich 2017-04-07 11:10 > Toulouse 2017-04-07 13:00",
        "flight LH 2221 Toulouse 2017-04-09 18:15 > Munich 2017-04-09 19:55",
        "flight LH 2054 Munich 2017-04-09 21:30 > Berlin 2017-04-09 22:35",
      ],
      "flight-swiss.ics": ["flight LH 123 Frankfurt 2026-12-01 01:02 > New York 2026-12-02 14:14"],
      "hotel-json-ld.html": ["stay Parser & Breaking Hotels London 2017-06-15 2017-06-18"],
      "train-berlin-paris.ics": ["train ICE 577, ICE 9502 Berlin 2024-08-22 10:27 > Paris 2024-08-22 20:52"],
      "train-glasgow-london.ics": ["train Glasgow 2023-02-20 12:40 > London 2023-02-20 17:32"],
      "train-prague-vienna.ics": ["train RJ 79 Prague 2022-07-26 11:56 > Vienna 2022-07-26 16:49"],
    }),
  )("%s gives its reservations at their local times, and nobody's name or code", async (name, lines) => {
    const result = await readFiles([{ name, bytes: readFileSync(referencePath(`bookings/${name}`)) }]);
    expect(result.wishes.map(line)).toEqual(lines);
    expect(JSON.stringify(result)).not.toMatch(/smith|\bdoe\b|eva green|RXJ34P|KDEKDE|XXX007|123XYZ|IO12345/i);
  });
});

const TO_ROME = flight("LHR", "FCO", "2027-05-10T07:30:00+01:00", "2027-05-10T11:05:00+02:00");
const FORMS = {
  "JSON-LD in a page": page(TO_ROME),
  "bare JSON-LD": JSON.stringify(TO_ROME),
  "a graph": page({
    "@graph": [
      { ...TO_ROME, reservationFor: { "@id": "#f" } },
      { ...TO_ROME.reservationFor, "@id": "#f" },
    ],
  }),
  "a package for two passengers": page({ "@type": "ReservationPackage", subReservation: [TO_ROME, TO_ROME] }),
  "JSON-LD with a comma too many": page(TO_ROME).replace("}}}", "}},}"),
  "times in UTC": page(flight("LHR", "FCO", "2027-05-10T06:30:00.000Z", "2027-05-10T09:05:00Z")),
  "times with no offset": page(flight("LHR", "FCO", "2027-05-10 07:30", "10 May 2027 11:05 AM")),
  "winter offsets in summer": page(flight("LHR", "FCO", "2027-05-10T07:30+00:00", "2027-05-10T11:05+0100")),
  "the sender's own offset": page(flight("LHR", "FCO", "2027-05-10T02:30-04:00", "2027-05-10T05:05-04:00")),
  microdata: `<div itemscope itemtype="https://schema.org/FlightReservation"><p itemprop="reservationFor" itemscope>
    <span itemprop="flightNumber"> ZZ <b>12</b></span><span itemprop="departureAirport" itemscope><i itemprop="iataCode">LHR</i></span>
    <span itemprop="arrivalAirport" itemscope><meta itemprop="iataCode" content="FCO"></span>
    <time itemprop="departureTime" datetime="2027-05-10T07:30">7.30</time><meta itemprop="arrivalTime" content="2027-05-10T11:05">`,
  "a calendar in UTC": calendar("SUMMARY:Flight ZZ12 LHR-FCO|DTSTART:20270510T063000Z|DTEND:20270510T090500Z"),
  "a calendar with a zone for each end": calendar(
    "SUMMARY:Flight to Rome (ZZ 12)|LOCATION:London LHR|DTSTART;TZID=Europe/London:20270510T073000|DTEND;TZID=Europe/Rome:20270510T110500",
  ),
  "a calendar with a length and an unfolded line": calendar(
    `SUMMARY:ZZ 12 London (LHR) → Rome (FCO)|DESCRIPTION:Passenger: ${PASSENGER}|Have a good trip|DTSTART:20270510T063000Z|DURATION:PT2H35M`,
  ),
  "a calendar that names the airports only in its notes": calendar(
    "SUMMARY:Your trip|DESCRIPTION:Flight: ZZ12\\nFrom: Heathrow (LHR) 07:30\\nTo: Fiumicino (FCO)|DTSTART:20270510T063000Z|DTEND:20270510T090500Z",
  ),
  "a calendar with punctuated times": calendar(
    "SUMMARY:Vol ZZ12 LHR > FCO|DTSTART:2027-05-10T06:30:00Z|DTEND:2027-05-10T09:05:00.000Z",
  ),
  "a calendar with the airports as its location": calendar(
    "SUMMARY:Flight ZZ12|LOCATION:London LHR - Rome FCO|DTSTART:20270510T063000Z|DTEND:20270510T090500Z",
  ),
  "a calendar with a program's prefix to its zone": calendar(
    "SUMMARY:ZZ12 LHR-FCO|DTSTART;TZID=/example.org/2005_1/Europe/London:20270510T073000|DTEND;TZID=/example.org/2005_1/Europe/London:20270510T100500",
  ),
  "a plain Reservation": page({ ...TO_ROME, "@type": "Reservation" }),
  "an airport by its name alone": page(TO_ROME).replace('"iataCode":"LHR"', '"name":"Heathrow"'),
  "a page under a line of text": `Saved from my mail\n${page(TO_ROME)}`,
  "airports as bare codes": page(TO_ROME).replace(/\{"iataCode":("\w{3}")\}/g, "$1"),
};
FORMS["a calendar with stray spaces"] = FORMS["a calendar in UTC"].replaceAll(" ", "\u00a0").replaceAll("\r\n", "  \n");
FORMS["a calendar with a stray NUL"] = FORMS["a calendar in UTC"].replace("FCO", "FCO\0");
FORMS["a mail"] = mail(["text/plain", "Thank you"], ["text/html", FORMS["JSON-LD in a page"]]);
FORMS["a mail with a calendar"] = mail(["text/html", "<p>Thanks"], ["text/calendar", FORMS["a calendar in UTC"]]);
FORMS["a forwarded mail"] = mail(["text/plain", "See below"], ["message/rfc822", FORMS["a mail"]]);

test.each(Object.entries(FORMS))("%s gives the same flight", async (_, content) => {
  const wishes = await wishesIn(content);
  expect(wishes.map(line)).toEqual(["flight ZZ 12 London 2027-05-10 07:30 > Rome 2027-05-10 11:05"]);
  expect(wishes[0]).toMatchObject({ from: "booking", said: null, booked: true, minutes: 155 });
});

test("a hotel, a table and a ticket are paid for, and a show holds its time", async () => {
  const wishes = await wishesIn(
    page(
      hotel("Bed &amp; Basil", "Roma", "2027-05-10T15:00", "2027-05-13"),
      table("Roscioli", "Rome", "2027-05-11T18:00:00Z"),
      ticket("Timed entry", "Borghese Gallery", "Rome", "2027-05-12T09:00", "2027-05-12T09:15"),
      ticket("Tosca", "Teatro Costanzi", "Rome", "2027-05-12T20:00", "2027-05-13T00:10"),
    ),
  );
  expect(wishes.map(line)).toEqual([
    "stay Bed & Basil Rome 2027-05-10 2027-05-13",
    "table Roscioli 2027-05-11 20:00",
    "visit Borghese Gallery 2027-05-12 09:00",
    "commitment Tosca Teatro Costanzi 2027-05-12 20:00 00:10",
  ]);
  expect(wishes).toMatchObject([{ paid: true }, { booked: true, meal: "dinner" }, { booked: true }, {}]);
});

test.each([
  [
    "SUMMARY:Intro to Python|DTSTART:20270511T100000|DTEND:20270511T130000",
    "commitment Intro to Python 2027-05-11 10:00 13:00",
  ],
  [
    "SUMMARY:Review|LOCATION:Acme\\, Via Roma 3\\, 20121 Milano|DTSTART:20270511T080000Z",
    "commitment Review Acme 2027-05-11 10:00",
  ],
  ["SUMMARY:Call|LOCATION:https://example.org/j/1|DTSTART:20270511T080000Z", "commitment Call 2027-05-11 08:00 UTC"],
  [
    "SUMMARY:Stay at Casa Blu|DTSTART;VALUE=DATE:20270510|DTEND;VALUE=DATE:20270513",
    "stay Casa Blu 2027-05-10 2027-05-13",
  ],
  [
    "SUMMARY:Meet Florence - Paris team|DTSTART:20270511T100000",
    "commitment Meet Florence - Paris team 2027-05-11 10:00",
  ],
  ["SUMMARY:Reservation at Roscioli|DTSTART:20270511T130000", "table Roscioli 2027-05-11 13:00"],
  [
    "SUMMARY:Venezia S. Lucia - Firenze S.M.N.|DESCRIPTION:Treno 9415|DTSTART:20270511T092600|DTEND:20270511T113900",
    "train Venice 2027-05-11 09:26 > Florence 2027-05-11 11:39",
  ],
  [
    "SUMMARY:Viaggio da Roma Termini a Firenze S.M.N.|DTSTART:20270511T080000Z|DTEND:20270511T093500Z",
    "train Rome 2027-05-11 10:00 > Florence 2027-05-11 11:35",
  ],
  [
    "SUMMARY:Journey: Diss (DIS) to London Liverpool Street (LST)|DESCRIPTION:By train|DTSTART:20270511T080000Z|DTEND:20270511T093000Z",
    "train Diss 2027-05-11 09:00 > London 2027-05-11 10:30",
  ],
  [
    "SUMMARY:Journey to the West|LOCATION:Lyceum|DESCRIPTION:Come by train|DTSTART:20270511T190000",
    "commitment Journey to the West Lyceum 2027-05-11 19:00",
  ],
  [
    "SUMMARY:Zum Hirschen|LOCATION:Marktplatz 1\\, 80331 München|DTSTART:20270511T150000|DTEND:20270514T110000",
    "stay Zum Hirschen Munich 2027-05-11 2027-05-14",
  ],
  ["SUMMARY:Reservierung bei Borchardt|DTSTART:20270511T200000", "table Borchardt 2027-05-11 20:00"],
  [
    "SUMMARY:Your ticket: Borghese Gallery|LOCATION:Piazzale Scipione 5\\, Rome|DTSTART:20270511T080000Z",
    "visit Borghese Gallery 2027-05-11 10:00",
  ],
  [
    "SUMMARY:Votre voyage Paris Montparnasse - Bordeaux Saint-Jean|DTSTART:20270511T080000Z",
    "Paris 2027-05-11 10:00 > Bordeaux",
  ],
  [
    "SUMMARY:Flight to Rome|LOCATION:Newark\\, NJ (EWR)|DTSTART:20270511T220000Z",
    "flight New York 2027-05-11 18:00 > Rome",
  ],
  [
    "SUMMARY:Flight Dublin (DUB) to Venice Treviso (TSF)|DTSTART:20270511T080000Z",
    "flight Dublin 2027-05-11 09:00 > Venice",
  ],
  [
    "SUMMARY:Booking.com: Casa Blu (4021337112)|DTSTART;VALUE=DATE:20270510|DTEND;VALUE=DATE:20270513",
    "stay Casa Blu 2027-05-10 2027-05-13",
  ],
  [
    "SUMMARY:Casa Blu|DESCRIPTION:Check-in 15:00\\nCheck-out 11:00|DTSTART;VALUE=DATE:20270510|DTEND;VALUE=DATE:20270511",
    "stay Casa Blu 2027-05-10 2027-05-11",
  ],
  ["SUMMARY:Roscioli - table for 2|DTSTART:20270511T200000", "table Roscioli 2027-05-11 20:00"],
])("the calendar event %s is read", async (event, expected) => {
  expect(await linesIn(calendar(event))).toEqual([expected]);
});

test.each([
  [{ addressLocality: "New York, NY" }, "New York"],
  [{ addressLocality: "Paris, TX" }, "Paris, TX"],
  [{ addressLocality: "Praha 1", addressCountry: "CZ" }, "Prague"],
  [{ addressLocality: "Shimogyo-ku", addressRegion: "Kyoto-fu" }, "Kyoto"],
])("a hotel at %j is in its city, on dates written as midnight UTC", async (address, city) => {
  const booked = hotel("Blu", "", "2027-05-10T00:00:00Z", "2027-05-13T00:00:00Z");
  expect(await linesIn(page({ ...booked, reservationFor: { name: "Blu", address } }))).toEqual([
    `stay Blu ${city} 2027-05-10 2027-05-13`,
  ]);
});

test("a check-in and a check-out are one stay, and a repeated meeting is on each of its days", async () => {
  const events = [
    "SUMMARY:Check-in: Hotel Blu|DTSTART:20270510T150000",
    "SUMMARY:Check-out: Hotel Blu|DTSTART:20270513T100000",
    "SUMMARY:Class|DTSTART:20270510T090000|DTEND:20270510T100000|RRULE:FREQ=DAILY;COUNT=3|EXDATE:20270511T090000",
  ];
  expect(await linesIn(calendar(...events))).toEqual([
    "commitment Class 2027-05-10 09:00 10:00",
    "stay Hotel Blu 2027-05-10 2027-05-13",
    "commitment Class 2027-05-12 09:00 10:00",
  ]);
});

test("what cannot be read or is cancelled is named, and costs only itself", async () => {
  const cancelled = { ...TO_ROME, reservationStatus: "http://schema.org/ReservationCancelled" };
  const events = [
    "SUMMARY:Birthday|DTSTART;VALUE=DATE:20270511",
    "SUMMARY:Gym|DTSTART:20270511T070000|RRULE:FREQ=WEEKLY",
    "SUMMARY:Check in for flight ZZ12 to Rome|DTSTART:20270509T073000",
  ];
  const lines = await linesIn(
    page(TO_ROME, table("Roscioli", "Rome", "05/06/2027 20:00"), { "@type": "RentalCarReservation" }),
    page(cancelled),
    calendar(...events, "SUMMARY:Talk|DTSTART:soon", "SUMMARY:Tour|DTSTART:20270511T100000"),
  );
  expect(lines).toEqual([
    "commitment Tour 2027-05-11 10:00",
    "A table Its date may be 2027-06-05 or 2027-05-06.",
    "A rental car A plan has no place for this kind of reservation.",
    "Flight ZZ 12 from London to Rome on Monday 10 May 2027 at 07:30 It is cancelled.",
    "Birthday It has no time of day, so no time is held for it.",
    "Gym It repeats more often or for longer than a trip can hold.",
    "Check in for flight ZZ12 to Rome It is a reminder, so no time is held for it.",
    "Talk Its date cannot be read.",
  ]);
});

test("a zone that only the file defines is applied, and a rule that would never end is named", async () => {
  const zoned = (rule, event) =>
    calendar(event).replace(
      "BEGIN:VEVENT",
      `BEGIN:VTIMEZONE|TZID:Eastern|BEGIN:STANDARD|DTSTART:16010101T020000|TZOFFSETFROM:-0400|TZOFFSETTO:-0500|RRULE:${rule}|END:STANDARD|END:VTIMEZONE|BEGIN:VEVENT`.replaceAll(
        "|",
        "\r\n",
      ),
    );
  const [yearly, review] = [
    "FREQ=YEARLY;BYDAY=1SU;BYMONTH=11",
    "SUMMARY:Review|LOCATION:Acme\\, Rome|DTSTART;TZID=Eastern:20270111T090000",
  ];
  expect(await linesIn(zoned(yearly, review))).toEqual(["commitment Review Acme 2027-01-11 15:00"]);
  await expect(linesIn(zoned("FREQ=SECONDLY", review))).rejects.toThrow(/time zone cannot be read/);
  await expect(linesIn(zoned(yearly, `${review}|RRULE:FREQ=DAILY;INTERVAL=7;BYDAY=TU`))).rejects.toThrow(/repeats/);
});

test("a name or a code in a title, a file's name or a subject reaches no wish", async () => {
  const details = `DESCRIPTION:Booking reference: ${CODE}\\nPassenger: ${PASSENGER}`;
  const wishes = await wishesIn(
    mail([
      "text/html",
      page(ticket(`Tosca for ${PASSENGER.toUpperCase()} (${CODE})`, "Opera", "Rome", "2027-05-12T20:00")),
    ]),
    calendar(
      `SUMMARY:Food tour - ${PASSENGER} #${CODE}|${details}|DTSTART:20270511T100000`,
      `SUMMARY:Pass ${CODE}|${details}`,
    ),
  );
  expect(wishes.map(({ title, meaning }) => title ?? meaning)).toEqual(["Food tour", "Tosca", "Pass"]);
  expect(JSON.stringify(wishes)).not.toMatch(new RegExp(`${CODE}|${PASSENGER}`, "i"));
});

test("a code that nothing labels, an attendee and half a name reach no wish, and a namesake stays", async () => {
  const wishes = await wishesIn(
    calendar(
      `SUMMARY:Flight ZZ12 Dublin - Rome Ciampino (${CODE})|DTSTART:20270510T100000`,
      `SUMMARY:Food tour - ${PASSENGER}|ATTENDEE;CN=${PASSENGER}:mailto:o@example.org|DTSTART:20270511T100000`,
    ),
    page(
      ticket("Brandvold party, Tosca", "Opera", "Rome", "2027-05-12T20:00"),
      ticket("Ottilie Patterson in concert", "Opera", "Rome", "2027-05-13T20:00"),
    ),
  );
  expect(wishes.map(({ title, end_terminal }) => title ?? end_terminal.name)).toEqual([
    "Rome Ciampino",
    "Food tour",
    "Tosca",
    "Ottilie Patterson in concert",
  ]);
});

test.each([
  ["<html><p>Your flight is at nine", /no reservation .* Paste/],
  ["Your flight is at nine", /no reservation .* Paste/],
  [mail(["text/plain", "Your flight is at nine"]), /no reservation .* Paste/],
  ["%PDF-1.7", /a PDF cannot be read/],
  [calendar("SUMMARY:Tour").slice(0, -20), /cut short/],
  [calendar(...Array(201).fill("SUMMARY:Tour")), /limit of 200/],
  [Buffer.from(page(hotel("Hôtel Été", "Paris", "2027-05-10")), "latin1"), /not UTF-8/],
  ["", /empty/],
])("a file with no usable booking is refused with the cause (%#)", async (content, message) => {
  await expect(readFiles([{ name: "a", bytes: Buffer.from(content), holds: "bookings" }])).rejects.toThrow(message);
});

test("a damaged confirmation gives valid wishes or a clear refusal", async () => {
  const damage = fc.constantFrom("", '"', ",", "[", "null", "99", "{}", "<", "&", "\n", "-", "\0", " ", ":", ";");
  const holds = fc.asyncProperty(
    fc.constantFrom(...Object.values(FORMS)),
    fc.nat(),
    fc.nat(12),
    damage,
    async (text, at, cut, added) => {
      const start = at % text.length;
      const outcome = await wishesIn(text.slice(0, start) + added + text.slice(start + cut)).catch((error) => error);
      if (Array.isArray(outcome)) Wish.array().parse(outcome);
      else if (outcome.code !== "invalid_request") throw outcome;
    },
  );
  await fc.assert(holds, { seed: 1, numRuns: runs(600) });
});
