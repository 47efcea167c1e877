// How much of Wikivoyage's hours and prices is read. `npx tsx test/eval/prose-facts.ts SEED` also prints 200 random
// readings of each, to be checked by eye.
import fc from "fast-check";
import { readPrice } from "../../functions/tools/catalog/listings/prose-price.ts";
import { readHours } from "../../functions/tools/hours/prose-hours.ts";
import { referenceText } from "../support/reference-data.ts";

const seed = process.argv[2];
for (const [name, read] of Object.entries({ hours: readHours, price: readPrice })) {
  const lines = referenceText(`wikivoyage/${name}.txt`).split("\n").filter(Boolean);
  const known = lines.filter((line) => read(line));
  console.log(
    `${name}: ${known.length} of ${lines.length} read (${((100 * known.length) / lines.length).toFixed(1)}%)`,
  );
  if (!seed) continue;
  const draw = fc.shuffledSubarray(known, { minLength: 200, maxLength: 200 });
  for (const line of fc.sample(draw, { seed: Number(seed), numRuns: 1, unbiased: true })[0]!) {
    console.log(
      `${line} => ${Object.values(read(line)!)
        .filter((value) => value !== undefined)
        .join(" ")}`,
    );
  }
}
