import { readFileSync, renameSync, unwatchFile, watchFile, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { type AskedService, Contact, type OnlineSwitch, type OnlineWish } from "../../functions/api/online-switch.ts";

const WATCH_MS = 500;

/** `at` makes each choice a change to the file, also one that repeats the last. */
const Remembered = z.object({ online: z.boolean(), contact: Contact.optional(), at: z.string() });
type Remembered = z.infer<typeof Remembered>;

/**
 * Whether this process may ask outside services. The functions read that from the environment, as they do when
 * deployed, so this keeps TRIP_ONLINE and TRIP_CONTACT true to the choice. The strongest is one made while the process
 * runs, then a flag or the environment, then what the home remembers.
 */
export class OnlineChoice implements OnlineSwitch {
  /** A flag or the environment has said, so nobody is to be asked. */
  readonly isGiven: boolean;
  readonly #path: string;
  readonly #given: string | undefined;
  readonly #before = { TRIP_ONLINE: process.env.TRIP_ONLINE, TRIP_CONTACT: process.env.TRIP_CONTACT };
  #remembered: Remembered | undefined;

  constructor(home: string, flag?: boolean) {
    this.#path = join(home, "online.json");
    this.#given = flag === undefined ? process.env.TRIP_ONLINE || undefined : String(flag);
    this.isGiven = this.#given !== undefined;
    this.#remembered = this.#read();
    this.#apply();
    watchFile(this.#path, { interval: WATCH_MS, persistent: false }, this.#follow);
  }

  isRemembered(): boolean {
    this.#follow();
    return this.#remembered?.online ?? false;
  }

  async services(): Promise<AskedService[]> {
    return (await import("./asked-services.ts")).askedServices();
  }

  set({ online, remember, contact }: OnlineWish): void {
    // First, so that going offline takes effect even if the file cannot be written.
    this.#apply(online, contact);
    if (online && !remember) return;
    const kept = online ? contact || this.#remembered?.contact : undefined;
    this.#remembered = { online, contact: kept, at: new Date().toISOString() };
    writeFileSync(`${this.#path}.${process.pid}`, JSON.stringify(this.#remembered), { mode: 0o600 });
    renameSync(`${this.#path}.${process.pid}`, this.#path);
    this.#apply(online, contact);
  }

  close(): void {
    unwatchFile(this.#path, this.#follow);
    for (const [name, value] of Object.entries(this.#before)) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }

  /** Takes up a choice that another process has stored. */
  readonly #follow = (): void => {
    const now = this.#read();
    if (now?.at === this.#remembered?.at) return;
    this.#remembered = now;
    this.#apply();
  };

  /** A file that cannot be read is no consent. */
  #read(): Remembered | undefined {
    try {
      return Remembered.parse(JSON.parse(readFileSync(this.#path, "utf8")));
    } catch {
      return undefined;
    }
  }

  #apply(online?: boolean, contact?: string): void {
    process.env.TRIP_ONLINE = String(online ?? this.#given ?? this.#remembered?.online ?? false);
    process.env.TRIP_CONTACT = contact || this.#before.TRIP_CONTACT || this.#remembered?.contact || "";
  }
}
