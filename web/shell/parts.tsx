import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Icon, type IconName } from "../art/icon.tsx";

/** A link to another site, or its bare text where there is no address. */
export function Outside({
  url,
  label,
  look,
  children,
}: {
  url?: string;
  label?: string;
  look?: string;
  children: ComponentChildren;
}): VNode {
  if (!url) return <span>{children}</span>;
  return (
    <a class={look} href={url} target="_blank" rel="noreferrer" aria-label={label}>
      {children}
    </a>
  );
}

export function Note({ icon = "warning", children }: { icon?: IconName; children: ComponentChildren }): VNode {
  return (
    <div class={`note ${icon}`}>
      <Icon name={icon} />
      <div>{children}</div>
    </div>
  );
}

export function Sentences({ texts }: { texts: string[] }): VNode {
  return (
    <ul class="sentences">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
}

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? `${title} · Trip Planner` : "Trip Planner";
  }, [title]);
}
