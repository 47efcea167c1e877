import type { VNode } from "preact";
import { estimate } from "../../shared/export/view/phrases.ts";
import { budgetNotes, verdictOf, wholeLines } from "../../shared/export/view/sections.ts";
import type { Budget } from "../../shared/trip/plan.ts";
import { capitalised } from "../../shared/trip/wording.ts";

export function BudgetChart({ budget }: { budget: Budget }): VNode {
  const lines = wholeLines(budget);
  const { total, limit, currency, within_limit } = budget;
  const share = (amount: number): string => `${(100 * amount) / Math.max(total, limit ?? 0, 1)}%`;
  return (
    <div class={within_limit ? "card budget" : "card budget over"}>
      <p class="total">
        <b>{estimate(total, currency)}</b> <span>{verdictOf(budget)}</span>
      </p>
      <div class="bar" aria-hidden="true">
        {lines.map(
          ({ category, amount }) =>
            amount > 0 && <i key={category} class={category} style={{ width: share(amount) }} />,
        )}
        {limit !== null && (
          <span class="limit" style={{ width: share(limit) }}>
            Limit
          </span>
        )}
      </div>
      <dl>
        {lines.map(({ category, amount, basis }) => (
          <div key={category} class={category}>
            <dt>{capitalised(category)}</dt>
            <dd class="amount">{estimate(amount, currency)}</dd>
            <dd class="soft">{basis}</dd>
          </div>
        ))}
      </dl>
      {budgetNotes(budget).map((note) => (
        <p key={note} class="soft">
          {note}
        </p>
      ))}
    </div>
  );
}
