import { Parser } from "htmlparser2";
import { jsonrepair } from "jsonrepair";

export type Thing = Record<string, unknown>;

export interface Markup {
  /** JSON-LD values and microdata items, both in JSON-LD's shape. */
  things: unknown[];
  /** How many parts were past repair. */
  broken: number;
}

/** Mending JSON and closing tags both slow down with size, and no real confirmation comes near these. */
const [LONGEST_TO_MEND, DEEPEST] = [200_000, 2_000];

/** Real senders leave out commas and put raw line breaks in strings. Undefined if that cannot be mended. */
export function parseJsonLd(text: string): unknown {
  const json = text.trim().replace(/^(<!--|(\/\/ ?)?<!\[CDATA\[)|(-->|(\/\/ ?)?\]\]>)$/g, "");
  try {
    return JSON.parse(json.length > LONGEST_TO_MEND ? json : jsonrepair(json));
  } catch {
    return undefined;
  }
}

interface Element {
  /** The item that properties inside this element belong to. */
  scope?: Thing;
  /** Takes the element's text when it closes. */
  close?(text: string): void;
  textFrom: number;
}

export function readMarkup(html: string): Markup {
  const markup: Markup = { things: [], broken: 0 };
  const open: Element[] = [];
  const texts: string[] = [];

  function takeJsonLd(text: string): void {
    const value = parseJsonLd(text);
    if (value === undefined) markup.broken++;
    else markup.things.push(value);
  }

  function elementOf(attributes: Record<string, string | undefined>): Omit<Element, "textFrom"> {
    const { type, itemscope, itemtype, itemprop, content, datetime, href } = attributes;
    const owner = open.at(-1)?.scope;
    if (/ld\+json/i.test(type ?? "")) return { close: takeJsonLd };
    const names = itemprop?.trim().split(/\s+/) ?? [];
    const name = names.includes("name") ? "name" : names[0];
    const set = (value: unknown): void => {
      if (owner && name) owner[name] ??= [];
      const values = owner?.[name ?? ""];
      if (Array.isArray(values)) values.push(value);
    };
    if (itemscope !== undefined || itemtype) {
      const scope = Object.assign(Object.create(null), { "@type": itemtype });
      if (owner && itemprop) set(scope);
      else markup.things.push(scope);
      return { scope };
    }
    // A link's address is its value, except where a sender has marked up a linked name.
    const value = content ?? datetime ?? (name === "name" ? undefined : href);
    if (itemprop && value !== undefined) set(value);
    return { scope: owner, close: itemprop && value === undefined ? set : undefined };
  }

  const parser = new Parser(
    {
      onopentag(_, attributes) {
        if (open.length > DEEPEST) {
          markup.broken++;
          parser.pause();
        }
        open.push({ ...elementOf(attributes), textFrom: texts.length });
      },
      ontext: (text) => texts.push(text),
      onclosetag() {
        const element = open.pop();
        element?.close?.(texts.slice(element.textFrom, element.textFrom + 200).join(""));
      },
    },
    { recognizeSelfClosing: true },
  );
  parser.end(html);
  return markup;
}

/** JSON-LD inside HTML often has its "&" escaped, though it should not. */
export function unescaped(text: string): string {
  let plain = "";
  if (!/&#?\w+;/.test(text)) return text;
  new Parser({ ontext: (part) => (plain += part) }).end(text);
  return plain;
}
