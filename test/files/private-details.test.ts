import { expect, test } from "vitest";
import { readMessage } from "../../functions/orchestrator/reader/read-message.ts";
import { withoutBookingDetails } from "../../shared/files/private-details.ts";

test.each([
  ["Booking reference: 123XYZ\nFlight LH 123", "Booking reference: [removed]\nFlight LH 123"],
  ["Your confirmation number is 4021.337.112.", "Your confirmation number is [removed]."],
  ["Booking code\nKDEKDE", "Booking code\n[removed]"],
  ["PNR: RXJ34P, lands 11:00", "PNR: [removed], lands 11:00"],
  ["Passenger: DOE/JOHN MR\nTo Rome", "Passenger: [removed]\nTo Rome"],
  ["Dear Eva Green,\nGuest name: Eva Green", "Dear [removed],\nGuest name: [removed]"],
  ["Your booking QX7K2M is confirmed. Quote QX7K2M.", "Your booking [removed] is confirmed. Quote [removed]."],
  ["Airline reference - QX7K2M, Conf# 88123412", "Airline reference - [removed], Conf# [removed]"],
  ["E-ticket 125-1234567890", "E-ticket [removed]"],
  ["GREEN/EVA MRS  BA548 LHR/FCO", "[removed]  BA548 LHR/FCO"],
  ["Mr. Tom Green, seat 12A", "[removed], seat 12A"],
  ["Passengers\nEva Green\nTom Green\nFlight BA548", "Passengers\n[removed]\nFlight BA548"],
  ["Hi Eva Green, your table for Eva Green is at 8", "Hi [removed], your table for [removed] is at 8"],
  ["Passenger name(s): Mr. Tom Green", "Passenger name(s): [removed]"],
  ["Dear Florence,\nYour stay in Florence", "Dear [removed],\nYour stay in Florence"],
])("%j loses its code or name", (text, left) => expect(withoutBookingDetails(text)).toBe(left));

test.each([
  "Guests: 2 adults. Travelers: Two",
  "our booking code is lost",
  "we have a reservation: Roscioli on Tuesday",
  "Reservation: 19:30 at Roscioli",
  "Booking: 2027-05-11 at the Uffizi",
  "Hotel name: Artemide",
  "Travelers: Mom, Dad and two kids",
  "Mrs Macquarie's Chair, then dinner at Mr Wong",
  "We dock at Passenger Terminal Amsterdam",
  "our ticket BA548 lands at 11, reservation 12MAY",
  "Hi Claude, plan 3 days in Rome",
])("%j is left as it is", (text) => expect(withoutBookingDetails(text)).toBe(text));

test("what is left of a name or a code is no wish", async () => {
  const pasted = withoutBookingDetails("Dear Eva Green,\nPIN: 8812\nPassenger: Tom Green\n3 days in Rome");
  const { wishes } = await readMessage(pasted, { today: "2027-01-11" });
  expect(new Set(wishes.map(({ kind }) => kind))).toEqual(new Set(["trip"]));
});
