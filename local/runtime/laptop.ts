import { loadFunction } from "./functions.ts";
import { tripHome } from "./home.ts";
import { OnlineChoice } from "./online-choice.ts";
import type { ServiceOptions, Services } from "./start-services.ts";
import { leaseStore } from "./store-lease.ts";

export interface LaptopOptions extends ServiceOptions {
  home?: string;
  online?: boolean;
  today?: string;
  /** The functions that will surely be called, to load while the store starts. */
  preload?: string[];
}

export type Laptop = Services & { home: string; online: OnlineChoice };

/** Starts all that AWS would provide, and sets this process's environment so that the functions find it. One at a time. */
export async function startLaptop(options: LaptopOptions = {}): Promise<Laptop> {
  const { home = tripHome(), today, preload = [] } = options;
  if (today) process.env.TRIP_TODAY = today;
  // The store's process starts while this one loads the SDKs.
  const [lease, { startServices }] = await Promise.all([
    leaseStore(home),
    import("./start-services.ts"),
    ...preload.map(loadFunction),
  ]);
  const online = new OnlineChoice(home, options.online);
  const services = await startServices(home, lease, options);
  return { ...services, home, online, close: () => services.close().finally(() => online.close()) };
}

export async function withLaptop<T>(options: LaptopOptions, work: (laptop: Laptop) => Promise<T>): Promise<T> {
  const laptop = await startLaptop(options);
  try {
    return await work(laptop);
  } finally {
    await laptop.close();
  }
}
