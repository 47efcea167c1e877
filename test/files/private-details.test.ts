import { expect, test } from "vitest";
import { withoutBookingDetails } from "../../shared/files/private-details.ts";

test.each([
  ["Booking reference: 123XYZ\nFlight LH 123", "Booking reference: [removed]\nFlight LH 123"],
  ["Your confirmation number is 4021.337.112.", "Your confirmation number is [removed]."],
  ["Booking code\nKDEKDE", "Booking code\n[removed]"],
  ["PNR: RXJ34P, lands 11:00", "PNR: [removed], lands 11:00"],
  ["Passenger: DOE/JOHN MR\nTo Rome", "Passenger: [removed]\nTo Rome"],
  ["Dear Eva Green,\nGuest name: Eva Green", "Dear [removed],\nGuest name: [removed]"],
])("%j loses its code or name", (text, left) => expect(withoutBookingDetails(text)).toBe(left));

test.each([
  "Guests: 2 adults. Travelers: Two",
  "our booking code is lost",
  "we have a reservation: Roscioli on Tuesday",
  "Reservation: 19:30 at Roscioli",
  "Booking: 2027-05-11 at the Uffizi",
  "Hotel name: Artemide",
  "Travelers: Mom, Dad and two kids",
])("%j is left as it is", (text) => expect(withoutBookingDetails(text)).toBe(text));
