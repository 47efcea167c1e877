import ICAL from "ical.js";

export function eventsIn(text) {
  return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent").map((event) => {
    const value = (name) => event.getFirstPropertyValue(name);
    return {
      ...{ uid: value("uid"), sequence: value("sequence"), cancelled: value("status") === "CANCELLED" },
      ...{ summary: value("summary"), description: value("description"), location: value("location") },
      ...{ geo: value("geo"), start: String(value("dtstart")), end: String(value("dtend")) },
    };
  });
}

/** What a calendar program shows after these files, in turn. By RFC 5546, only a higher sequence changes an event. */
export function imported(...files) {
  const held = new Map();
  for (const event of files.flatMap(eventsIn)) {
    if (event.sequence > (held.get(event.uid)?.sequence ?? -1)) held.set(event.uid, event);
  }
  const shown = [...held.values()].filter(({ cancelled }) => !cancelled);
  return shown.map(({ sequence: _, ...event }) => event).sort((a, b) => a.uid.localeCompare(b.uid));
}
