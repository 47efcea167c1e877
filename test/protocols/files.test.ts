import { expect, test } from "vitest";
import { createApp } from "../../functions/api/app.ts";
import { CODE, flight, PASSENGER, page } from "../files/confirmations.ts";

const app = createApp();
const BOOKING = String(page(flight("LHR", "FCO", "2027-03-03T08:00:00", "2027-03-03T11:30:00")));

async function send(files: Record<string, string>) {
  const given = Object.entries(files).map(([name, text]) => ({ name, content: Buffer.from(text).toString("base64") }));
  const init = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ files: given, today: "2027-01-11" }),
  };
  return (await app.request("/files", init, {})).json();
}

test("a confirmation of nearly 4 MB and a list give wishes and places, with no name or code", async () => {
  const found = await send({ "mail.html": `${BOOKING}<!--${" ".repeat(3_900_000)}-->`, "saved.csv": "name\nPantheon" });
  expect(found).toMatchObject({
    places: [{ name: "Pantheon" }],
    read: [{ file: "mail.html" }, { file: "saved.csv" }],
    skipped: [],
  });
  expect(found.wishes).toContainEqual(expect.objectContaining({ kind: "journey", from: "booking" }));
  expect(JSON.stringify(found)).not.toMatch(new RegExp(`${CODE}|${PASSENGER}`));
});

test.each([
  ["an empty file", { "empty.csv": "" }, 400, /empty\.csv/],
  ["over 4 MB", { "large.html": " ".repeat(4_100_000) }, 413, /4 MB/],
  [
    "more places than a request carries",
    { "many.csv": `name\n${Array.from({ length: 30_000 }, (_, at) => `Place ${at}`).join("\n")}` },
    400,
    /--places/,
  ],
])("%s is refused, with the cause", async (_, files, status, detail) => {
  expect(await send(files)).toMatchObject({ status, detail: expect.stringMatching(detail) });
});
