import { afterAll, beforeAll, expect, it, vi } from "vitest";
import { wikivoyageOf } from "../support/place-services.ts";
import { lacks, referenceText } from "../support/reference-data.ts";
import { serviceServer } from "../support/service-server.ts";
import { ask, button, expectAccessible, PHONE, type Site, shown, startSite } from "./site.ts";

const GHENT = "wikivoyage/towns/Ghent.wikitext";

const RESERVATION = {
  "@context": "http://schema.org",
  "@type": "LodgingReservation",
  reservationNumber: "QX7-SECRET",
  underName: { "@type": "Person", name: "Ada Example" },
  reservationFor: {
    "@type": "LodgingBusiness",
    name: "Albergo del Glicine",
    address: { "@type": "PostalAddress", streetAddress: "Via Urbana 1", addressLocality: "Rome", addressCountry: "IT" },
  },
  checkinTime: "2027-04-13T15:00:00+02:00",
  checkoutTime: "2027-04-15T11:00:00+02:00",
};
const FILES = {
  "hotel.html": `<html><script type="application/ld+json">${JSON.stringify(RESERVATION)}</script></html>`,
  "saved.csv": "name,latitude,longitude\nAunt Pia's terrace,41.8960,12.4823\nLost row,north,12.5\n",
};

let site: Site;
let services;
beforeAll(async () => {
  services = await serviceServer();
  site = await startSite();
  vi.stubEnv("TRIP_TILES_URL", `${site.origin}/tiles/{z}/{x}/{y}.png`);
});
afterAll(async () => {
  await site.close();
  services.close();
});

const drop = (page, files) =>
  page.evaluate((entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of entries) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));

it("takes a dropped booking and a list, names what it cannot read, and plans from them", async () => {
  const page = await site.visit("", PHONE);
  await page.waitForSelector(".profile");
  await drop(page, FILES);
  await shown(page, ".brought").toMatch(/Albergo del Glicine.*saved\.csv.*row 3/s);
  await drop(page, { "empty.ics": "" });
  await shown(page, ".brought [role=alert]").toContain("empty.ics");
  await expectAccessible(page);

  await button(page, "Plan my trip").click();
  await shown(page, ".cover").toMatch(/3 days in Rome\s+13 – 15 April 2027/);
  await shown(page, ".receipt").toContain("Albergo del Glicine");
  await shown(page, ".stop h3").toContain("Aunt Pia's terrace");
  await shown(page).not.toMatch(/QX7|Ada Example/);
});

it("adds a chosen file to a trip that is planned already", async () => {
  const { page } = await site.open("3 days in Rome from 13 April");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "hotel.html", mimeType: "text/html", buffer: Buffer.from(FILES["hotel.html"]) });
  await button(page, "Add and plan again").click();
  await shown(page, "#bookings").toContain("Albergo del Glicine");
});

it.skipIf(lacks(GHENT))(
  "goes online for Ghent by one button, asks nothing before it, and goes offline again",
  async () => {
    services.answers.wikivoyage = wikivoyageOf({ Ghent: referenceText(GHENT) });
    const page = await site.visit();
    await shown(page, ".coverage").toMatch(/Offline: \d+ cities are ready.*Milan/s);
    await ask(page, "3 days in Ghent");
    await shown(page, ".offer").toContain("Wikivoyage");
    await shown(page).not.toContain("--online");
    await expectAccessible(page);
    expect(services.requests).toEqual([]);

    await button(page, "Go online and plan it").click();
    await shown(page, ".cover h1").toBe("3 days in Ghent");
    expect(services.to("wikivoyage").length).toBeGreaterThan(0);
    await button(page, /^1 · Ghent/).click();
    await page.waitForSelector(".map img", { state: "attached" });

    await page.getByRole("link", { name: "Your trips" }).click();
    await shown(page, ".postcard").not.toMatch(/Not planned/i);
    await button(page, "Go offline").click();
    await shown(page, ".coverage").toMatch(/Offline: .*Ghent/s);
  },
);
