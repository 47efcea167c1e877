import { describe, expect, it } from "vitest";
import { guideFaults } from "../../scripts/check-guides/faults.ts";
import { guideSlugs, readGuide } from "../../scripts/check-guides/guide-file.ts";
import { climateGaps, earnedMarks, measureGuide } from "../../scripts/check-guides/measure.ts";
import { climateNormals, referenceRecords } from "../../scripts/check-guides/reference.ts";
import { lacks } from "../support/reference-data.ts";
import { sampled } from "../support/sampled.ts";

describe("the starter guides", () => {
  it.each(guideSlugs())("%s fits the format, with sound references and readable hours", (slug) => {
    expect(guideFaults(readGuide(slug))).toEqual([]);
  });
});

describe.skipIf(lacks("positions") || lacks("osm"))("the starter guides against outside data", () => {
  it.each(sampled(guideSlugs(), 13, 1))("%s marks as confirmed exactly what the data confirms", (slug) => {
    const guide = readGuide(slug);
    const findings = measureGuide(guide, referenceRecords(guide));
    expect(findings.map(({ entry }) => [entry.id, entry.confirmed])).toEqual(
      findings.map((finding) => [finding.entry.id, earnedMarks(finding)]),
    );
  });

  // The data lists places, and no shows, classes or tours.
  it.each(["milan", "rome", "lisbon", "paris"])("%s has at least 90% of its sights confirmed", (slug) => {
    const sights = readGuide(slug).sights.filter(({ on_request }) => !on_request);
    const confirmed = sights.filter((sight) => sight.confirmed.includes("location"));
    expect(confirmed.length / sights.length).toBeGreaterThanOrEqual(0.9);
  });
});

describe.skipIf(lacks("climate-normals.jsonl"))("the starter guides' climates", () => {
  it("lie within 3 °C of a nearby station's normals in every month", () => {
    const gaps = guideSlugs().flatMap((slug) => {
      const guide = readGuide(slug);
      const normals = climateNormals(guide);
      // San Francisco's station is its airport, 18 km south of the fog.
      return normals && normals.km <= 15 ? [{ slug, ...climateGaps(guide, normals) }] : [];
    });
    expect(gaps.length).toBeGreaterThan(0);
    expect(gaps.filter(({ degrees }) => degrees > 3)).toEqual([]);
  });
});
