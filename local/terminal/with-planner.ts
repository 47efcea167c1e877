import { type Laptop, withLaptop } from "../runtime/laptop.ts";
import type { Planner } from "./planner.ts";

export interface PlannerOptions {
  url?: string;
  online?: boolean;
  today?: string;
  preload?: string[];
}

async function remotePlanner(url: string): Promise<Planner> {
  const client = (await import("../../shared/remote/trips-client.ts")).tripsClient(url);
  return {
    ...client,
    export: async (id, format) => (await client.request("GET", `/trips/${id}?format=${format}`)).text(),
  };
}

export async function withPlanner<T>(
  options: PlannerOptions,
  work: (planner: Planner, laptop?: Laptop) => Promise<T>,
): Promise<T> {
  if (options.url) return work(await remotePlanner(options.url));
  return withLaptop(options, async (laptop) => work((await import("./laptop-planner.ts")).laptopPlanner, laptop));
}
