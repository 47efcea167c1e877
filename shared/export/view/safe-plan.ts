import type { Plan } from "../../trip/plan.ts";

const LINK_FIELDS = new Set(["url", "website", "search_url"]);
/** Controls steer a terminal, overrides reorder a line, and XML allows neither lone surrogates nor noncharacters. */
const NOT_TEXT = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202A-\u202E\u2066-\u2069\uFFFE\uFFFF]+/gu;

function oneLine(text: string): string {
  return text.replace(NOT_TEXT, " ").trim();
}

function webLink(address: string): string | undefined {
  return /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address).href : undefined;
}

/** A copy in which each text is one line, prose is paragraphs of one line, and each link is http(s) or gone. */
export function safePlan(plan: Plan): Plan {
  return JSON.parse(JSON.stringify(plan), (field, value: unknown) => {
    if (typeof value !== "string") return value;
    if (LINK_FIELDS.has(field)) return webLink(value);
    return field === "narrative" || field === "answer"
      ? value
          .split(/\n\s*\n/)
          .map(oneLine)
          .filter(Boolean)
          .join("\n")
      : oneLine(value);
  });
}
