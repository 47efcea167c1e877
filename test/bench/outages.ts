// How much each service, hanging in turn, adds to a starter city's plan. Every other service refuses at once.
// Two plans are made in a row, and compared with two made while nothing hangs. The second must not ask the service.
import { SERVICES } from "../../functions/tools/http/services.ts";
import { startTestLaptop } from "../support/laptop.ts";
import { serviceServer } from "../support/service-server.ts";

const MESSAGE = "3 days in Milan from 13 January, flying from Chicago, budget $2500";
const keys = Object.fromEntries(Object.values(SERVICES).flatMap(({ key }) => (key ? [[key, "dummy-key"]] : [])));

async function twoPlans(hanging?: string) {
  const server = await serviceServer(hanging ? { [hanging]: () => new Promise(() => {}) } : {});
  // Only in its own turn, since this process would keep its answer in memory for the others.
  const TRIP_GOOGLE_PLACES = String(hanging === "google_places");
  const laptop = await startTestLaptop({ online: true, env: { ...server.env, ...keys, TRIP_GOOGLE_PLACES } });
  const plans = [];
  for (const _ of [1, 2]) {
    server.requests.length = 0;
    const started = performance.now();
    const { error } = await laptop.plan(MESSAGE);
    if (error) throw new Error(`With ${hanging} hanging: ${error.message}`);
    plans.push({ seconds: (performance.now() - started) / 1000, asked: server.to(hanging).length });
  }
  await laptop.close();
  server.close();
  return plans;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SERVICES);
// The first run loads the code.
await twoPlans();
const usual = await twoPlans();
for (const name of names) {
  const [first, second] = await twoPlans(name);
  const [added, addedNext] = [first, second].map(({ seconds }, at) => (seconds - usual[at].seconds).toFixed(1));
  console.log(
    `${name.padEnd(20)} adds ${added} s (${first.asked} requests), and to the next plan ${addedNext} s (${second.asked})`,
  );
  if (second.asked > 0) process.exitCode = 1;
}
