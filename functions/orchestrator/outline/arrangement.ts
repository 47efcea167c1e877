import type { Stay } from "../../../shared/trip/city.ts";
import { addDays, datesFrom, daysBetween } from "../../../shared/trip/clock.ts";
import { TripError } from "../../../shared/trip/errors.ts";
import { shareDays } from "../../../shared/trip/stays.ts";
import { type DayRef, datesOf, dayInWords } from "../../../shared/trip/when.ts";
import { counted, listed } from "../../../shared/trip/wording.ts";
import { namesAgree } from "../../../shared/wishes/in-plan.ts";
import type { Stopover } from "./destinations.ts";

/** A stay's days, each as the index of the earlier plan's day that it continues, or null if it is new. */
type Run = Omit<Stopover, "days"> & { days: (number | null)[] };

const refuse = (message: string): never => {
  throw new TripError("invalid_request", message);
};

/** Which days a trip has, in which cities. It remembers where each day came from, so that a change moves few. */
export class Arrangement {
  constructor(
    public start: string,
    public runs: Run[],
  ) {}

  static of(stays: Stay[]): Arrangement {
    let index = 0;
    const runs = stays.map(({ city, open, asked_as = [], dates }) => ({
      city,
      open,
      asked_as,
      days: dates.map(() => index++),
    }));
    return new Arrangement(stays[0]?.dates[0] ?? "", runs);
  }

  get fromDays(): (number | null)[] {
    return this.runs.flatMap(({ days }) => days);
  }

  get dates(): string[] {
    return datesFrom(this.start, this.fromDays.length);
  }

  stays(): Stay[] {
    const { dates } = this;
    return this.runs.map(({ days, ...stop }, index) => ({
      ...stop,
      dates: dates.splice(0, days.length),
      nights: index === this.runs.length - 1 ? days.length - 1 : days.length,
    }));
  }

  runIn(name: string): Run | undefined {
    return this.runs.findLast(({ city, open, asked_as }) =>
      [...asked_as, ...(open ? [open] : [city.name, ...city.aliases])].some((known) => namesAgree(known, name)),
    );
  }

  /** Takes another route. A city that was in the trip keeps its earlier days, as far as it has any. */
  reroute(stops: Stopover[], length: number): void {
    const earlier = [...this.runs];
    const lengths = shareDays(stops, length);
    this.runs = stops.map(({ days: _, ...stop }, index) => {
      const at = earlier.findIndex(({ city, open }) => city.id === stop.city.id && open === stop.open);
      const [was] = at < 0 ? [] : earlier.splice(at, 1);
      return { ...stop, days: Array.from({ length: lengths[index] ?? 1 }, (_, day) => was?.days[day] ?? null) };
    });
  }

  /** New days go to the end, so that the others keep their dates. The loss of days is shared among the cities. */
  resize(length: number): void {
    if (length < this.runs.length && length > 0)
      shareDays(
        this.runs.map(({ days: _, ...stop }) => stop),
        length,
      );
    while (this.fromDays.length < length) this.runs.at(-1)?.days.push(null);
    const plenty = ({ days, city }: Run): number =>
      days.length > 1 ? (days.length - 0.5) / (city.ideal_days ?? 3) : 0;
    const had = new Map(this.runs.map((run) => [run, run.days.length]));
    const share = (run: Run): number =>
      run.days.length > 1 ? run.days.length / (had.get(run) ?? 1) + plenty(run) / 100 : 0;
    while (this.fromDays.length > Math.max(length, this.runs.length))
      this.runs.reduce((most, run) => (share(run) >= share(most) ? run : most)).days.pop();
  }

  indexOf(ref: DayRef): number {
    const [date] = datesOf({ days: [ref] }, this.dates);
    return date
      ? daysBetween(this.start, date)
      : refuse(`The trip has ${counted(this.dates.length, "day")}, and does not include ${dayInWords(ref)}.`);
  }

  private place(index: number): { run: Run; at: number } {
    const slots = this.runs.flatMap((run) => run.days.map((_, at) => ({ run, at })));
    return slots[index] as (typeof slots)[number];
  }

  swap(one: number, other: number): void {
    const [a, b] = [this.place(one), this.place(other)];
    if (a.run.city.id !== b.run.city.id || a.run.open || b.run.open)
      refuse(
        `Those days are in ${listed([a.run, b.run].map((run) => run.open ?? run.city.name))}. Change the order of the cities instead.`,
      );
    [a.run.days[a.at], b.run.days[b.at]] = [b.run.days[b.at] ?? null, a.run.days[a.at] ?? null];
  }

  /** Days dropped from the front leave the others their dates; after any other, the later days move up. */
  drop(indexes: number[]): void {
    if (new Set(indexes).size >= this.fromDays.length) refuse("A trip lasts at least one day.");
    let leading = 0;
    while (indexes.includes(leading)) leading++;
    for (const { run, at } of [...new Set(indexes)].sort((a, b) => b - a).map((index) => this.place(index)))
      run.days.splice(at, 1);
    this.start = addDays(this.start, leading);
    this.runs = this.runs.filter(({ days }) => days.length > 0);
    if (this.runs.every(({ open }) => open)) refuse("No day would be left that can be planned.");
  }

  dropFrom(run: Run, count: number): void {
    const end = this.runs.slice(0, this.runs.indexOf(run) + 1).reduce((sum, { days }) => sum + days.length, 0);
    this.drop(Array.from({ length: Math.min(count, run.days.length) }, (_, back) => end - 1 - back));
  }

  add(count: number, to: Run | undefined, atStart: boolean): void {
    const run = to ?? (this.runs.at(atStart ? 0 : -1) as Run);
    if (!this.runs.includes(run)) this.runs.splice(atStart ? 0 : this.runs.length, 0, run);
    run.days.splice(atStart ? 0 : run.days.length, 0, ...Array.from({ length: count }, () => null));
    if (atStart) this.start = addDays(this.start, -count);
  }

  /** Makes run `index` begin on a date, by giving days to the one before it or taking them away. */
  moveOn(index: number, date: string): void {
    const [before, run] = [this.runs[index - 1], this.runs[index]];
    if (!before || !run) return;
    const shift = daysBetween(this.stays()[index]?.dates[0] ?? date, date);
    if (shift === 0 || shift >= run.days.length || -shift >= before.days.length) return;
    const [loser, gainer] = shift > 0 ? [run, before] : [before, run];
    gainer.days.push(...loser.days.splice(-Math.abs(shift)).map(() => null));
  }
}
