import { describe, expect, test } from "vitest";
import { weatherForecast } from "../../../../functions/tools/travel/weather.ts";
import { openMeteoDays } from "../../../support/made-up-replies.ts";
import { lacks, referenceJson } from "../../../support/reference-data.ts";
import { serviceServer, withoutPauses } from "../../../support/service-server.ts";
import { freshContext } from "../../../support/tool-context.ts";

withoutPauses();

const MID_ATLANTIC = { latitude: 30, longitude: -40 };
const recorded = (name) => () => ({ body: referenceJson(`replies/open-meteo/${name}.json`) });

test("offline, each day has its own month's normals, labelled as such", async () => {
  const { days } = await weatherForecast(
    { location: "Milan", days: 2, start_date: "2027-03-31" },
    await freshContext(),
  );
  expect(days).toMatchObject([
    { kind: "normals", summary: expect.stringContaining("Usual for March") },
    { kind: "normals", summary: expect.stringContaining("Usual for April") },
  ]);
  expect(days[1]!.high_c).toBeGreaterThan(days[0]!.high_c);
});

test("offline, where no climate is known, no weather is made up", async () => {
  const result = await weatherForecast({ location: MID_ATLANTIC, days: 2 }, await freshContext());
  expect(result).toMatchObject({ days: [], warnings: [{ code: "weather_unknown" }] });
});

test("a trip beyond the horizon in a city with a guide asks nothing", async () => {
  const server = await serviceServer();
  await weatherForecast({ location: "Milan", days: 2, start_date: "2027-06-01" }, await freshContext({ online: true }));
  expect(server.requests).toEqual([]);
});

const online = () => freshContext({ online: true, today: "2026-11-17" });

test("a forecast's day is told in words, and one of nulls falls to the normals", async () => {
  await serviceServer({
    open_meteo: () => ({ body: openMeteoDays(["2026-11-17", 11.2, 4, 7.4, 63], ["2026-11-18"]) }),
  });
  expect((await weatherForecast({ location: "Milan", days: 2 }, await online())).days).toMatchObject([
    { kind: "forecast", summary: "Rain, 4 to 11 °C, 7 mm expected", rain_chance: 0.9 },
    { kind: "normals" },
  ]);
});

test("a month's normals are the means of its days in the archive", async () => {
  const body = openMeteoDays(["2024-12-01", 20, 10, 0], ["2025-12-01", 22, 14, 5], ["2025-07-01", 35, 25, 0]);
  await serviceServer({ open_meteo_archive: () => ({ body }) });
  const { days } = await weatherForecast({ location: MID_ATLANTIC, days: 1, start_date: "2027-12-10" }, await online());
  expect(days).toMatchObject([{ kind: "normals", high_c: 21, low_c: 12, rain_chance: 0.5 }]);
});

describe.skipIf(lacks("replies"))("Open-Meteo's recorded replies", () => {
  test("the forecast serves as far as it reaches, and normals after it", async () => {
    await serviceServer({ open_meteo: recorded("forecast-daily-dalat") });
    const { days, sources } = await weatherForecast(
      { location: "Milan", days: 3, start_date: "2026-11-18" },
      await online(),
    );
    expect(days.map(({ kind }) => kind)).toEqual(["forecast", "forecast", "normals"]);
    expect(days[0]).toMatchObject({ date: "2026-11-18", high_c: 24.6, rain_chance: 0, summary: "Fog, 16 to 25 °C" });
    expect(sources).toMatchObject([{ name: "Open-Meteo" }]);
  });

  test("a forecast of nulls gives normals with a warning, and is not cached", async () => {
    const server = await serviceServer({ open_meteo: recorded("forecast-daily-all-null") });
    const context = await online();
    const ask = () => weatherForecast({ location: "Milan", days: 1 }, context);
    expect(await ask()).toMatchObject({ days: [{ kind: "normals" }], warnings: [{ code: "forecast_unavailable" }] });
    server.answers.open_meteo = recorded("forecast-daily-dalat");
    expect(await ask()).toMatchObject({ days: [{ kind: "forecast" }], warnings: [] });
  });

  test("with no guide, normals are the archive's means", async () => {
    await serviceServer({ open_meteo_archive: recorded("archive-daily-dalat") });
    const { days } = await weatherForecast(
      { location: MID_ATLANTIC, days: 1, start_date: "2027-12-10" },
      await online(),
    );
    expect(days).toMatchObject([{ kind: "normals", high_c: 23.5, low_c: 15.5, rain_chance: 0.33 }]);
  });
});
