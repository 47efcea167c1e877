import { afterAll, beforeAll, expect, test } from "vitest";
import * as z from "zod";
import { OWN_PLACES } from "../../shared/places/own-places.ts";
import { tripParts } from "../../shared/store/trip-parts.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { withShortSleeps } from "../support/hurry.ts";
import { RELEASED, startReleasedLaptop } from "../support/released-home.ts";
import { client, invited } from "./people.ts";
import { gate } from "./wire.ts";

withShortSleeps();

const steps = gate();
let laptop;
let operator;
let doomed: string;
beforeAll(async () => {
  laptop = await startReleasedLaptop({
    intercept: (name, event, proceed) =>
      steps.intercept(name, event, () =>
        event.trip_id === doomed && event.step === "Understand"
          ? Promise.reject(new TripError("configuration", "Broken."))
          : proceed(),
      ),
  });
  operator = client(laptop);
});
afterAll(() => laptop.close());

const message = "1 day in Milan";
const shapeOf = ({ plan }) => [plan.days[0].city, plan.days.length, plan.request.travelers];

test("the release's revisions are the versions of one trip", async () => {
  const [first, second, third] = ["first", "second", "third"].map((name) => RELEASED.trips[name].id);
  const [versions, listed] = await Promise.all([
    operator.get(`/trips/${second}/versions`),
    operator.get("/trips?user_id=ben"),
  ]);
  expect(versions).toMatchObject({ current: third, undo: second, redo: null });
  expect(versions.versions).toMatchObject(
    [first, second, third].map((id, at) => ({ id, version: at + 1, first_version: first })),
  );
  expect(listed.trips).toMatchObject([
    { id: third, versions: 3, summary: { destination: "Paris", total: RELEASED.trips.third.plan.budget.total } },
  ]);
});

test("going back is stored, for lists and for the session, and can be redone", async () => {
  const ada = await invited(laptop, "ada");
  const first = await ada.plan({ message, session_id: "s" });
  const second = await ada.plan({ message: "make it 2 days", session_id: "s" });
  expect((await ada.post(`/trips/${first.id}/restore`)).plan).toEqual(first.plan);
  expect(await ada.get(`/trips/${second.id}/versions`)).toMatchObject({
    current: first.id,
    undo: null,
    redo: second.id,
  });
  expect(await ada.ids()).toEqual([first.id]);
  const third = await ada.plan({ message: "we are 3 people", session_id: "s" });
  expect([third.revises, third.version, shapeOf(third)]).toEqual([first.id, 3, ["Milan", 1, 3]]);
  await ada.post(`/trips/${second.id}/restore`);
  expect(await ada.get(`/trips/${first.id}/current`)).toEqual({ current: second.id, pending: [] });
});

test("the calendar of a restored version overrides that of the version which was undone", async () => {
  const calendar = async ({ id }) => (await operator.send("GET", `/trips/${id}?format=ics`)).text();
  const first = await operator.plan({ message });
  const undone = await calendar(await operator.plan({ message: "make it 2 days", revises: first.id }));
  await operator.post(`/trips/${first.id}/restore`);
  const restored = await calendar(first);
  expect([undone, restored].map((text) => /^SEQUENCE:(\d+)/m.exec(text)[1])).toEqual(["2", "3"]);
  expect(restored).toContain("STATUS:CANCELLED");
  expect(restored.match(/^UID:.*/gm)).toEqual(expect.arrayContaining(undone.match(/^UID:.*/gm)));
});

test("the list has one card for a trip, over any number of pages, and can be searched", async () => {
  const bo = await invited(laptop, "bo");
  const milan = await bo.plan({ message: "1 day in Milan on 3 March 2027 for 2" });
  const lisbon = await bo.plan({ message: "1 day in Lisbon on 5 May 2027" });
  const longer = await bo.plan({ message: "make it 2 days", revises: milan.id });
  const release = steps.hold("orchestrator");
  await bo.post(`/trips/${(await bo.start({ message: "make it 3 days", revises: longer.id })).id}/cancel`);
  release();
  const page = await bo.get("/trips?limit=1");
  const { total, currency } = longer.plan.budget;
  const summary = {
    destination: "Milan",
    start_date: "2027-03-03",
    end_date: "2027-03-04",
    travelers: 2,
    total,
    currency,
  };
  expect(page.trips).toMatchObject([{ id: longer.id, versions: 3, pending: [], summary }]);
  expect(await bo.get(`/trips?limit=1&cursor=${page.next_cursor}`)).toMatchObject({
    trips: [{ id: lisbon.id }],
    next_cursor: null,
  });
  expect([await bo.ids("q=LISB"), await bo.ids("q=march+mílan"), await bo.ids("q=rome")]).toEqual([
    [lisbon.id],
    [longer.id],
    [],
  ]);
  expect(await bo.ids("versions=all")).toHaveLength(4);
});

test("follow-ups sent without waiting apply in order, past one that fails", async () => {
  const release = steps.hold("orchestrator");
  const sent = [];
  for (const message of ["3 days in Milan", "make it 2 days", "make it 4 days", "we are 3 people"]) {
    sent.push(await operator.start({ message, session_id: "hasty" }));
  }
  expect(await operator.get(`/trips/${sent[0].id}/current`)).toEqual({
    current: sent[0].id,
    pending: sent.map(({ id }) => id),
  });
  doomed = sent[2].id;
  release();
  const last = await operator.ended(sent[3]);
  expect([last.revises, shapeOf(last)]).toEqual([sent[1].id, ["Milan", 2, 3]]);
});

test("a follow-up to a request that fails says so, and plans nothing else", async () => {
  const release = steps.hold("orchestrator");
  await operator.start({ message: "368 days in Rome", session_id: "doomed" });
  const change = await operator.start({ message: "make it 2 days", session_id: "doomed" });
  release();
  expect(await operator.ended(change)).toMatchObject({
    status: "failed",
    error: { message: expect.stringContaining("no plan to change") },
  });
});

test("two people's changes both count, whether they come at once or one has not seen the other's", async () => {
  const cy = await invited(laptop, "cy");
  const { id: revises } = await cy.plan({ message });
  const editor = client(laptop, (await cy.post(`/trips/${revises}/shares`, { role: "edit" })).token);
  const both = await Promise.all([
    cy.start({ revises, message: "make it 2 days" }),
    editor.start({ revises, message: "we are 3 people" }),
  ]);
  await Promise.all(both.map(cy.ended));
  expect(shapeOf(await editor.get(`/trips/${(await editor.get("/me")).trip_id}`))).toEqual(["Milan", 2, 3]);
  expect(shapeOf(await cy.plan({ revises, message: "we are 4 people" }))).toEqual(["Milan", 2, 4]);
});

test("places that come with a change are added to the trip's, and one that is given again is updated", async () => {
  const [studio, workshop] = ["Aunt's studio", "Uncle's workshop"].map((name, at) => ({
    name,
    location: { latitude: 45.46, longitude: 9.19 + at / 100 },
  }));
  const first = await operator.plan({ message, places: [{ ...studio, note: "Ring twice" }] });
  const { id } = await operator.plan({
    message: "make it 2 days",
    revises: first.id,
    places: [workshop, { ...studio, minutes: 30 }],
  });
  expect(await tripParts(laptop.table, id).get(OWN_PLACES)).toEqual([
    { ...studio, note: "Ring twice", minutes: 30 },
    workshop,
  ]);
});

test("going back waits for a change that is being planned", async () => {
  const { id } = await operator.plan({ message });
  const release = steps.hold("orchestrator");
  const change = await operator.start({ revises: id, message: "make it 2 days" });
  expect(await operator.post(`/trips/${id}/restore`)).toMatchObject({ status: 409, code: "being_revised" });
  expect(await operator.post(`/trips/${change.id}/restore`)).toMatchObject({ status: 400 });
  release();
  await operator.ended(change);
});

test("deleting one version leaves the others in line, and deleting all leaves nothing", async () => {
  const di = await invited(laptop, "di");
  const ids = [];
  for (const said of [message, "make it 2 days", "we are 3 people"])
    ids.push((await di.plan({ message: said, session_id: "s" })).id);
  const viewer = client(laptop, (await di.post(`/trips/${ids[0]}/shares`, { role: "view" })).token);
  expect(await di.erase(`/trips/${ids[1]}`)).toBe(204);
  expect(await viewer.get(`/trips/${ids[2]}/versions`)).toMatchObject({ current: ids[2], undo: ids[0] });
  await di.post(`/trips/${ids[0]}/restore`);
  const release = steps.hold("orchestrator");
  ids.push((await di.start({ message: "start at 10", session_id: "s" })).id);
  expect(await di.erase(`/trips/${ids[2]}?versions=all`)).toBe(204);
  release();
  const session = 'session-trips#["di","s"]';
  const partitions = [
    "user-trips#di",
    session,
    `restored-${session}`,
    ...ids.flatMap((id) => ["trip", "versions", "revisions", "shares"].map((kind) => `${kind}#${id}`)),
  ];
  for (const pk of partitions) expect(await laptop.table.query(pk, z.unknown()), pk).toEqual([]);
  expect(await viewer.get("/me")).toMatchObject({ status: 401 });
});

test("a follow-up that is another trip leaves the first its card and its links, and the session can go back", async () => {
  const ed = await invited(laptop, "ed");
  const milan = await ed.plan({ message, session_id: "s" });
  const viewer = client(laptop, (await ed.post(`/trips/${milan.id}/shares`, { role: "view" })).token);
  const rome = await ed.plan({ message: "Plan a new trip: 1 day in Rome", session_id: "s" });
  expect(await ed.ids()).toEqual([rome.id, milan.id]);
  expect(await viewer.get(`/trips/${rome.id}`)).toMatchObject({ status: 404 });
  await ed.post(`/trips/${milan.id}/restore`);
  expect((await ed.plan({ message: "make it 2 days", session_id: "s" })).revises).toBe(milan.id);
});

test("a revoked link opens nothing, and leaves the trip's other links", async () => {
  const { id } = await operator.plan({ message });
  const [gone, kept] = [
    await operator.post(`/trips/${id}/shares`, { role: "edit" }),
    await operator.post(`/trips/${id}/shares`, { role: "view" }),
  ];
  expect(gone.url).toBe(`${laptop.url}/#/shared/${gone.token}`);
  expect([
    await operator.erase(`/trips/${id}/shares/${gone.id}`),
    await operator.erase(`/trips/${id}/shares/${gone.id}`),
  ]).toEqual([204, 404]);
  expect(await client(laptop, gone.token).get(`/trips/${id}`)).toMatchObject({ status: 401 });
  expect(await operator.get(`/trips/${id}/shares`)).toEqual({
    shares: [{ id: kept.id, role: "view", created_at: kept.created_at }],
  });
});
