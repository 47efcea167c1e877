import { DateTime, FixedOffsetZone } from "luxon";

/** A moment as a confirmation writes it. */
export interface Written {
  date: string;
  time?: string;
  /** Minutes ahead of UTC. */
  offset?: number;
  /** The offset is a calendar's, or is "Z": it fixes the instant, and says nothing of the clock at the place. */
  exact?: boolean;
}

export interface LocalTime {
  date: string;
  time?: string;
  /** Milliseconds since 1970, where they can be told. */
  instant?: number;
  /** The zone that `time` is still in, because the place's own is unknown. */
  foreign?: string;
}

/** Senders often give a zone's winter offset in summer, and still mean the clock on the wall. */
function isOffsetOf(zone: string, { date, offset }: Written): boolean {
  return ["01", "07"].some((month) => DateTime.fromISO(`${date.slice(0, 4)}-${month}-15`, { zone }).offset === offset);
}

/** What the clocks show in `zone`, which is that of the place where it happens. */
export function localTime(written: Written, zone: string | undefined): LocalTime {
  const { date, time, offset, exact } = written;
  if (!time) return { date };
  const own = offset === undefined ? undefined : FixedOffsetZone.instance(offset);
  const onTheWall = zone && (!own || (!exact && isOffsetOf(zone, written)));
  const moment = DateTime.fromISO(`${date}T${time}`, { zone: onTheWall ? zone : (own ?? "utc") });
  if (!zone) return { date, time, instant: own && moment.toMillis(), foreign: exact ? own?.name : undefined };
  const local = moment.setZone(zone);
  return { date: local.toISODate() ?? date, time: local.toISOTime()?.slice(0, 5), instant: local.toMillis() };
}
