import type { ComponentChildren, VNode } from "preact";
import { type Item, ofIdea, type Section } from "../../shared/export/view/sections.ts";
import type { Idea } from "../../shared/trip/findings.ts";
import { Poster } from "../art/poster.tsx";
import { Action } from "../shell/action.tsx";
import { Outside } from "../shell/parts.tsx";

function ItemBody({ item: { name, amount, text, details, url, citation, place } }: { item: Item }): VNode {
  return (
    <>
      <p class="item-head">
        <b>
          <Outside url={citation ? undefined : url}>{name}</Outside>
        </b>
        {amount && <span class="amount">{amount}</span>}
      </p>
      <p>{text}</p>
      {details?.map((detail) => (
        <p key={detail} class="soft">
          {detail}
        </p>
      ))}
      {place && (
        <p class="soft">
          {[place.local_name, place.address].map((part) => part && `${part} · `)}
          <Outside url={place.map}>{place.unplaced ? "Search the map" : place.position}</Outside>
        </p>
      )}
      {citation && (
        <cite>
          <Outside url={url}>{citation}</Outside>
        </cite>
      )}
    </>
  );
}

interface ItemsProps {
  section: Section;
  look?: string;
  action?: (index: number) => ComponentChildren;
}

export function Items({ section: { title, items }, look = "rows", action }: ItemsProps): VNode | null {
  if (items.length === 0) return null;
  return (
    <div>
      <h3 class="eyebrow">{title}</h3>
      <ul class={look}>
        {items.map((item, index) => (
          <li key={`${item.name} ${item.text}`}>
            <ItemBody item={item} />
            {action?.(index)}
          </li>
        ))}
      </ul>
    </div>
  );
}

export function Ideas({ ideas, choose }: { ideas: Idea[]; choose?: (idea: Idea) => Promise<void> }): VNode {
  return (
    <ul class="grid ideas">
      {ideas.map((idea) => (
        <li key={idea.destination} class="card postcard">
          <Poster seed={idea.destination} />
          <ItemBody item={ofIdea(idea)} />
          {choose && (
            <Action look="button primary" run={() => choose(idea)}>
              Plan {idea.destination}
            </Action>
          )}
        </li>
      ))}
    </ul>
  );
}
