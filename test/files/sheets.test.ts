import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readFiles } from "../../shared/files/read-files.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { Wish } from "../../shared/wishes/wish.ts";

const read = (content) => readFiles([{ name: "a", bytes: Buffer.from(content) }], "2027-01-11");
const zip = (members) =>
  zipSync(Object.fromEntries(Object.entries(members).map(([name, text]) => [name, strToU8(text)])));

/** A cell is text, a number, or [style, number]: style 1 is a date and 2 a time. */
function workbook(sheets) {
  const cell = (value, at) =>
    typeof value === "string"
      ? `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`
      : `<c r="${at}" s="${value[0] ?? 0}"><v>${value[1] ?? value}</v></c>`;
  const rowsOf = (rows) =>
    typeof rows === "string"
      ? rows
      : rows
          .map(
            (cells, row) =>
              `<row r="${row + 1}">${cells.map((value, at) => cell(value, "ABCDE"[at] + (row + 1))).join("")}</row>`,
          )
          .join("");
  const names = Object.keys(sheets);
  const link = (id, type, target) =>
    `<Relationship Id="${id}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${type}" Target="${target}"/>`;
  return zip({
    "xl/workbook.xml": `<workbook><sheets>${names.map((name, at) => `<sheet name="${name}" r:id="s${at}"/>`).join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((_, at) => link(`s${at}`, "worksheet", `worksheets/${at}.xml`)).join("")}${link("t", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/><xf numFmtId="20"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${rowsOf(sheets[name])}</sheetData></worksheet>`,
      ]),
    ),
  });
}

const KML = "<kml><Placemark><name>Sé</name><Point><coordinates>-9.25,38.5</coordinates></Point></Placemark></kml>";

describe("an archive", () => {
  test.each([
    ["KMZ", zip({ "images/a.png": "", "doc.kml": KML })],
    ["xlsx", workbook({ Pins: [["Lisbon"], [], ["Name", "Lat", "Lon"], ["Sé", 38.5, -9.25]] })],
  ])("in %s gives its places", async (_, bytes) => {
    expect((await read(bytes)).places).toMatchObject([{ name: "Sé", location: { latitude: 38.5, longitude: -9.25 } }]);
  });

  test("that unpacks past the limit is refused, whether or not it says so", async () => {
    const bomb = Buffer.from(zipSync({ "doc.kml": new Uint8Array(LIMITS.fileBytes + 1) }, { level: 1 }));
    await expect(read(bomb)).rejects.toThrow(/unpacks to more than the limit of 50 MB/);
    for (const at of [22, bomb.indexOf("PK\x01\x02") + 24]) bomb.writeUInt32LE(100, at);
    await expect(read(bomb)).rejects.toMatchObject({ code: "limit_exceeded" });
  });

  test.each([
    [zip({ "notes.txt": "a" }), /neither KMZ nor xlsx/],
    [zip({ "doc.kml": KML }).slice(0, 60), /damaged/],
    [zip({ "xl/workbook.xml": "<a" }), /not a workbook/],
    [workbook({ A: '<row r="900000"><c r="XFD900000"><v>1</v></c></row>' }), /limit of 5,000,000 cells/],
  ])("that cannot be used says why (%#)", async (bytes, message) => {
    await expect(read(bytes)).rejects.toThrow(message);
  });

  test("a workbook's list of travelers is not taken for places", async () => {
    const { places, skipped } = await read(
      workbook({
        Who: [["Name"], ["Ann"]],
        Where: [
          ["Name", "Address"],
          ["Sé", "Largo 1"],
        ],
      }),
    );
    expect(places).toMatchObject([{ name: "Sé", address: "Largo 1" }]);
    expect(skipped).toEqual([expect.stringMatching(/^a, sheet Who: /)]);
  });
});

describe("one bad row costs that row, and is named", () => {
  const json = (lat) =>
    JSON.stringify([
      { name: "A", lat: 1, lon: 1 },
      { name: "B", lat, lon: 2 },
      { name: "C", lat: 3, lon: 3 },
    ]);
  test.each([
    ["name,lat,lon\nA,1,1\nB,138.5,2\nC,3,3", /^a, row 3: "138.5, 2" is not a latitude/],
    ["name,lat,lon\nA,1,1\nB,,2\nC,3,3", /^a, row 3: it needs both/],
    ["name,lat,lon\nA,1,1\nB,2,5,2,5\nC,3,3", /^a, row 3: it has more cells/],
    ['name,lat,lon\r\nA,1,1\r\n"B,2,2\r\nC,3,3', /^a, row 3: a quotation mark/],
    ['name,lat,lon,note\nA,1,1,"two\nlines"\n"B,2,2\nC,3,3,"a, b"', /^a, row 3: a quotation mark/],
    [json(200), /^a, place 2: /],
  ])("%j", async (content, message) => {
    const { places, skipped, wishes } = await read(content);
    expect(places.map(({ name }) => name)).toEqual(["A", "C"]);
    expect(skipped).toEqual([expect.stringMatching(message)]);
    expect(wishes).toMatchObject([{ kind: "other", from: "file", meaning: skipped[0].split(": ")[0] }]);
  });

  test("and past twenty they are counted", async () => {
    const { skipped } = await read(`name,lat,lon\nA,1,1\n${"B,200,2\n".repeat(50)}`);
    expect([skipped.length, skipped.at(-1)]).toEqual([21, "a: it has 30 more entries with such faults."]);
  });
});

describe("an itinerary sheet", () => {
  const planned = async (content) =>
    Wish.array()
      .parse((await read(content)).wishes)
      .filter(({ kind }) => kind !== "trip")
      .map(({ kind, what, meal, when, meaning }) =>
        [kind, meal, what?.name, when?.days, when?.start, when?.end, when?.part, meaning].filter(Boolean).join(" "),
      );

  test.each([
    "Day,Activity\n1,Pantheon\n1,Trevi\n2,Forum",
    "Our trip\nDAY;Activity\nDay 1 (Mon);Visit the Pantheon\n;Trevi\n\nDay 2;See Forum",
    "Activity,Notes\nDay 1,\nPantheon,\nTrevi,\nDay 2 - old Rome,\nForum,",
    workbook({ "Day 1": [["Activity", "Time"], ["Pantheon"], ["Trevi"]], "Day 2": [["Activity", "Time"], ["Forum"]] }),
  ])("puts its stops on their days (%#)", async (content) => {
    expect(await planned(content)).toEqual(["visit Pantheon 1", "visit Trevi 1", "visit Forum 2"]);
  });

  test.each([
    "Date,Time,Activity\n2027-05-11,14:30,Forum\n2027-05-12,,Trevi",
    "Date,Time,Activity\n11/05/2027,2:30 PM,Forum\n12/05/2027,,Trevi",
    "Date,Time,Activity\n5/11/27,14h30,Forum\n5/12/27,,Trevi",
    "Date,Time,Activity\n46518,14:30,Forum\n46519,,Trevi\n,,Total",
    "Day,Time,Activity\nTue 11 May,2.30pm,Forum\nMay 12th,,Trevi",
    workbook({
      A: [
        ["Date", "Activity", "Time"],
        [[1, 46518], "Forum", [2, 14.5 / 24]],
        [[1, 46519], "Trevi"],
      ],
    }),
  ])("reads dates and times however they are written (%#)", async (content) => {
    expect(await planned(content)).toEqual(["visit Forum 2027-05-11 14:30", "visit Trevi 2027-05-12"]);
  });

  test("names a date that may be either of two, and keeps its stop", async () => {
    expect(await planned("Date,Activity\n05/06/2027,Forum")).toEqual(["visit Forum", "other a, row 2"]);
  });

  test("tells meals, the hotel and free time from sights", async () => {
    const rows = ["1,,Check in at Casa Blu", "1,1-2pm,Lunch at Roscioli", "Tue,evening,Trevi", "2,,Free afternoon"];
    expect(await planned(`Day,Time,Activity\n${rows.join("\n")}`)).toEqual([
      "stay Casa Blu",
      "table lunch Roscioli 1 13:00 14:00",
      "visit Trevi tuesday evening",
      "commitment 2 afternoon",
    ]);
  });

  test("is not a list whose dates say when its places were saved", async () => {
    expect(await read("Name,Date\nForum,2024-03-01")).toMatchObject({ wishes: [], places: [{ name: "Forum" }] });
  });
});

test.each([
  ["1,Rome|2,Rome|3,Florence|5,Florence", "Rome 2,Florence 3"],
  ["2027-05-11,Rome|2027-05-12,Rome|2027-05-12,Florence|2027-05-13,Florence", "Rome 1,Florence 2"],
  ["1,Lisbon|2,Sintra|3,Lisbon", "Lisbon,Sintra"],
  ["Monday,Rome|Tuesday,Florence", "Rome,Florence"],
])("the days and cities %s give the route %s", async (rows, route) => {
  const sheet = ["Day,City,Activity", ...rows.split("|").map((row) => `${row},Market`)].join("\n");
  const { wishes } = await readFiles([{ name: "a.csv", bytes: Buffer.from(sheet) }], "2027-01-11");
  expect(wishes[0].stays.map(({ name, days }) => `${name} ${days ?? ""}`.trim()).join()).toBe(route);
});
