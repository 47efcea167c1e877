import { readFileSync } from "node:fs";
import { referenceText } from "../../support/reference-data.ts";

export const articleOf = (title) => referenceText(`wikivoyage/towns/${title}.wikitext`);

export const townsIn = (file) =>
  readFileSync(new URL(file, import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line && !line.startsWith("#"))
    .map((line) => {
      const [title, typed, half, labels = ""] = line.split("\t");
      const sights = labels
        .split(" ; ")
        .filter(Boolean)
        .map((label) => {
          const [pattern, minutes] = label.split("=");
          const unaccented = (name) => name.normalize("NFD").replace(/\p{M}/gu, "");
          const test = (name) => [name, unaccented(name)].some((each) => new RegExp(pattern, "i").test(each));
          return {
            pattern,
            minutes: Number(minutes ?? 0),
            names: (place) => [place.name, ...(place.aliases ?? [])].some(test),
          };
        });
      return { title, typed, half, sights };
    });

export const TOWNS = townsIn("labels.tsv");
