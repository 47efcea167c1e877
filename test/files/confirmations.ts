// Confirmations of our own making, in the forms that senders use.

export const PASSENGER = "Ottilie Brandvold";
export const CODE = "QX7K2M";

const reservation = (type, fields) => ({
  ...{ "@context": "http://schema.org", "@type": `${type}Reservation`, reservationNumber: CODE },
  ...{ underName: { "@type": "Person", name: PASSENGER }, ...fields },
});
const place = (name, addressLocality) => ({ name, address: { streetAddress: "1 High Street", addressLocality } });

export const flight = (from, to, departureTime, arrivalTime, flightNumber = "12") =>
  reservation("Flight", {
    reservationFor: {
      ...{ "@type": "Flight", flightNumber, airline: { iataCode: "ZZ" }, departureTime, arrivalTime },
      ...{ departureAirport: { iataCode: from }, arrivalAirport: { iataCode: to } },
    },
  });
export const train = (from, to, departureTime, arrivalTime) =>
  reservation("Train", {
    reservationFor: { departureStation: { name: from }, arrivalStation: { name: to }, departureTime, arrivalTime },
  });
export const hotel = (name, city, checkinTime, checkoutTime) =>
  reservation("Lodging", { reservationFor: place(name, city), checkinTime, checkoutTime });
export const table = (name, city, startTime) =>
  reservation("FoodEstablishment", { reservationFor: place(name, city), startTime });
export const ticket = (name, venue, city, startDate, endDate = undefined) =>
  reservation("Event", {
    reservationFor: { "@type": "Event", name, location: place(venue, city), startDate, endDate },
  });

export const page = (...things) =>
  `<html><body><script type="application/ld+json">${JSON.stringify(things)}</script></body></html>`;

/** Each event is its lines, joined by "|". */
export const calendar = (...events) =>
  ["BEGIN:VCALENDAR", "VERSION:2.0"]
    .concat(events.flatMap((event, at) => ["BEGIN:VEVENT", `UID:${at}`, ...event.split("|"), "END:VEVENT"]))
    .concat("END:VCALENDAR")
    .join("\r\n");

/** Each part is its media type and its text. */
export const mail = (...parts) =>
  [`From: a@example.org\r\nSubject: ${CODE} for ${PASSENGER}\r\nContent-Type: multipart/mixed; boundary=b\r\n`]
    .concat(
      parts.map(
        ([type, text]) =>
          `--b\r\nContent-Type: ${type}; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n${Buffer.from(text).toString("base64")}`,
      ),
      "--b--\r\n",
    )
    .join("\r\n");

export const given = (...contents) =>
  contents.map((content) => ({ name: `${CODE} ${PASSENGER}`, bytes: Buffer.from(content) }));
