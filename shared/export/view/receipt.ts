import type { Plan } from "../../trip/plan.ts";
import type { Verdict, WishStatus } from "../../trip/verdict.ts";
import { capitalised, counted } from "../../trip/wording.ts";
import { dotted, present } from "./phrases.ts";
import type { Item, Section } from "./sections.ts";

export interface ReceiptLine extends Verdict {
  /** "Not possible" */
  label: string;
}

/** What was asked and what became of it, in the order to show it. Each wish is in exactly one list. */
export interface Receipt {
  unmet: ReceiptLine[];
  kept: ReceiptLine[];
  /** Where, when, who and the budget, when they hold as asked. They share one line. */
  facts: ReceiptLine[];
  /** Overridden by a later wish. */
  replaced: ReceiptLine[];
}

const LABELS: Record<WishStatus, string> = {
  not_possible: "Not possible",
  not_understood: "Not understood",
  partly: "Partly",
  kept: "Kept",
};
const GRAVEST_FIRST = Object.keys(LABELS);
const PLAIN_KINDS = ["trip", "money"];
const SOURCES = { memory: "remembered", booking: "from your booking", file: "from your file" };
/** A sheet may hold a hundred stops, and the days show each of them. */
const LONG_FILE = 5;

function listOf({ status, kind, replaced_by }: Verdict): keyof Receipt {
  if (replaced_by) return "replaced";
  if (status !== "kept") return "unmet";
  return PLAIN_KINDS.includes(kind) ? "facts" : "kept";
}

export function receiptOf({ wishes = [] }: Partial<Pick<Plan, "wishes">>): Receipt {
  const receipt: Receipt = { unmet: [], kept: [], facts: [], replaced: [] };
  for (const wish of wishes) {
    receipt[listOf(wish)].push({ ...wish, label: wish.replaced_by ? "Replaced" : LABELS[wish.status] });
  }
  receipt.unmet.sort((a, b) => GRAVEST_FIRST.indexOf(a.status) - GRAVEST_FIRST.indexOf(b.status));
  return receipt;
}

const unstopped = (text: string): string => capitalised(text.replace(/\.$/, ""));

function subjectOf({ summary, from }: ReceiptLine): string {
  return from && !/, (booked|paid for)$/.test(summary)
    ? `${unstopped(summary)} (${SOURCES[from]})`
    : unstopped(summary);
}

/** The traveler's words are quoted where something went wrong, since a misreading is then the first suspect. */
function unmetItem(line: ReceiptLine): Item {
  const { said, summary, status, label, note } = line;
  const quoted = said && !summary.toLowerCase().includes(said.toLowerCase()) && `You wrote: “${said}”`;
  const subject = said && status === "not_understood" ? `“${said}”` : subjectOf(line);
  const details = present([status !== "not_understood" && quoted]);
  return { mark: status === "partly" ? "partly" : "unmet", name: `${label}: ${subject}`, text: note, details };
}

function keptItems(kept: ReceiptLine[]): Item[] {
  const filed = kept.filter(({ from }) => from === "file");
  const folded = filed.length > LONG_FILE;
  return present<Item>([
    ...kept
      .filter(({ from }) => !folded || from !== "file")
      .map((line): Item => ({ mark: "kept", name: subjectOf(line), text: line.note })),
    folded && { mark: "kept", text: `${counted(filed.length, "entry", "entries")} of your file, each as it asks.` },
  ]);
}

/** The receipt for paper and the terminal, where nothing can be unfolded. */
export function receiptSection({ unmet, kept, facts, replaced }: Receipt): Section {
  const summaries = (lines: ReceiptLine[]): string =>
    dotted(...new Set(lines.map(({ summary }) => unstopped(summary))));
  return {
    title: "What you asked for",
    items: present<Item>([
      ...unmet.map(unmetItem),
      ...keptItems(kept),
      facts.length > 0 && { mark: "kept", text: summaries(facts) },
      replaced.length > 0 && { mark: "replaced", text: `Replaced by later wishes: ${summaries(replaced)}` },
    ]),
  };
}

export const MARKS = { unmet: "✗", partly: "△", kept: "✓", replaced: "↺" };

/** The receipt as lines, for a calendar or a map app. */
export function receiptLines(receipt: Receipt): string[] {
  return receiptSection(receipt).items.map(
    ({ mark = "kept", name, text }) => `${MARKS[mark]} ${present([name, text]).join(". ")}`,
  );
}
