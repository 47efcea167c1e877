import { html, raw } from "hono/html";
import type { PlanDay } from "../trip/plan.ts";
import { sketch } from "./sketch.ts";
import type { DayView } from "./view/days.ts";
import { type Entry, isBoarding, isProminent } from "./view/entries.ts";
import { type ItineraryView, leadOf } from "./view/itinerary.ts";
import { dotted } from "./view/phrases.ts";
import { lodgingView, type PlaceView } from "./view/places.ts";
import { MARKS } from "./view/receipt.ts";
import type { Item, Section } from "./view/sections.ts";

type Html = ReturnType<typeof html>;

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";
const STYLE = `
:root{--paper:#fbf8f1;--ink:#1d2a2a;--soft:#586462;--line:#ddd5c5;--visit:#b5431f;--meal:#1f6660}
@media screen and (prefers-color-scheme:dark){
:root{color-scheme:dark;--paper:#121a1b;--ink:#eee8db;--soft:#a5b0ac;--line:#303d3d;--visit:#f2946e;--meal:#78c7bb}}
body{font:16px/1.45 system-ui,sans-serif;background:var(--paper);color:var(--ink);max-width:44rem;margin:0 auto;
padding:2rem 1rem;overflow-wrap:anywhere}
h1,h2{font-family:"Iowan Old Style",Palatino,Georgia,serif;font-weight:500;line-height:1.1}
h1{font-size:2.6rem;margin:0 0 .5rem}h2{font-size:1.45rem;margin:2.4rem 0 .5rem;break-after:avoid}
p{margin:.5rem 0}a{color:inherit;text-underline-offset:.15em}
ol,ul{list-style:none;padding:0;margin:.6rem 0}li{padding:.45rem 0;break-inside:avoid}li p{margin:0}
ul li{border-top:1px solid var(--line)}ol li{display:grid;grid-template-columns:2.9rem 1.5rem 1fr;gap:.5rem}
ol .minor{padding:.1rem 0;font-size:.85rem;color:var(--soft)}.soft{color:var(--soft);font-size:.85rem}
.visit{--tone:var(--visit)}.meal{--tone:var(--meal)}.note{color:var(--visit)}.amount{float:right;margin-left:1rem}
.pin{background:var(--tone);color:var(--paper);border-radius:50%;height:1.5rem;font:600 .8rem/1.5rem system-ui;
text-align:center;print-color-adjust:exact}
.ride{color:var(--ink)}.prose{margin-top:1.6rem}.local{color:var(--ink);font-size:1.05rem}.several,.lodging{--tone:var(--ink)}
.wish{padding-left:1.5rem}.mark{float:left;margin-left:-1.5rem;color:var(--meal)}.unmet,.partly{color:var(--visit)}
.sketch{display:flex;flex-wrap:wrap;gap:.5rem}
svg{flex:1 1 16rem;min-width:0;max-height:22rem;border:1px solid var(--line);border-radius:.6rem;font-size:9px;fill:var(--soft)}
polyline,path{fill:none;stroke:var(--soft)}polyline{stroke-dasharray:2 3}rect{fill:var(--tone);stroke:var(--paper)}
g text{fill:var(--paper);text-anchor:middle;font-weight:600}
@page{margin:12mm}
@media print{:root{--paper:#fff;font-size:12px}body{font-size:1rem;line-height:1.3;max-width:none;padding:0}
.way{display:none}.day{break-before:page;break-after:page}.day h2{margin-top:0}li{padding:.25rem 0}
.sketch{flex-wrap:nowrap}svg{flex:0 1 auto;height:52mm}
a{text-decoration:none}}`;

function linked(text: string, url: string | undefined): Html {
  return url ? html`<a href="${url}" rel="noreferrer">${text}</a>` : html`${text}`;
}

function paragraphs(texts: (string | undefined)[], style: string): Html[] {
  return texts.filter(Boolean).map((text) => html`<p class="${style}">${text}</p>`);
}

function amount(text: string | undefined): Html {
  return html`${text && html`<span class="amount">${text}</span>`}`;
}

/** The local name is for a taxi driver, and the position is printed because a link does nothing on paper. */
function whereabouts({ local_name, address, position, map }: PlaceView): Html {
  return html`${local_name && html`<span class="local">${local_name}</span> · `}${address && `${address} · `}${linked(position, map)}`;
}

function entryRow(entry: Entry, day: PlanDay): Html {
  const { event, start, number, title, facts, cost, venue, place, booking, doubt, directions, warnings } = entry;
  const about = dotted(...facts, booking, doubt);
  const way = directions && html`<span class="way"> · ${linked("Directions", directions)}</span>`;
  const prominent = isProminent(entry);
  const body = prominent
    ? html`<b>${linked(title, venue?.website)}</b> <span class="soft">${about}</span>${paragraphs([venue?.summary], "")}
${place && html`<p class="soft">${whereabouts(place)}${way}</p>`}${paragraphs(warnings, "note")}`
    : isBoarding(entry, day)
      ? html`<b class="ride">${title}, until ${entry.end}</b> · ${about}${place && html` · ${whereabouts(place)}`}`
      : dotted(title, about);
  return html`<li class="${prominent ? event.event_type : "minor"}"><time>${start}</time><span class="${number && "pin"}">${number}</span>
<div>${amount(cost)}${body}</div></li>`;
}

/** Each day's sheet names the hotel, since it may be the only one in the pocket. */
function dayPage(view: DayView): Html {
  const { day, lodging } = view;
  const hotel = lodging && html`<p class="soft">H: <b>${lodging.name}</b> · ${whereabouts(lodgingView(lodging))}</p>`;
  return html`<section class="day" id="day-${view.number}"><h2>${view.heading}</h2>
${paragraphs([dotted(view.weather, view.totals)], "soft")}${paragraphs(view.notes, "note")}${sketch(view)}${hotel}
<ol>${view.entries.map((entry) => entryRow(entry, day))}</ol></section>`;
}

function atAGlance({ number, heading, entries }: DayView): Html {
  const sights = entries.filter((entry) => isProminent(entry) && entry.event.event_type !== "meal");
  return html`<li><a href="#day-${number}">${heading}</a><p class="soft">${dotted(...sights.map(({ title }) => title))}</p></li>`;
}

function item({ name, text, details = [], url, citation, mark, place, ...rest }: Item): Html {
  const sign = mark && html`<span class="mark ${mark}">${MARKS[mark]}</span>`;
  return html`<li class="${mark && "wish"}">${sign}${amount(rest.amount)}${name && html`<b>${linked(name, citation ? undefined : url)}</b>`}
<p>${text} ${citation && html`<span class="soft">${linked(citation, url)}</span>`}</p>${paragraphs(details, "soft")}${
    place && html`<p class="soft">${whereabouts(place)}</p>`
  }</li>`;
}

function section({ title, items }: Section): Html {
  return html`<section><h2>${title}</h2><ul>${items.map(item)}</ul></section>`;
}

/** One file that asks for nothing else, and prints a day to a page. */
export function booklet(itinerary: ItineraryView): string {
  const { title, subtitle, days, opening, closing, legend } = itinerary;
  const contents = days.map(atAGlance);
  return String(html`<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title><style>${raw(STYLE)}</style></head>
<body><main><h1>${title}</h1><p class="soft">${subtitle}</p>
${[...leadOf(itinerary), ...opening].map(section)}<div class="prose">${paragraphs(itinerary.paragraphs, "")}</div>
${days.length > 0 && html`<nav><h2>At a glance</h2><ul>${contents}</ul></nav>`}${days.map(dayPage)}${closing.map(section)}<p class="soft">${legend}</p></main></body></html>
`);
}
