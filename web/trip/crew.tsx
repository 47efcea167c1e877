import type { VNode } from "preact";
import type { Activity } from "../api/progress.ts";
import { Icon, type IconName } from "../art/icon.tsx";

interface Member {
  name: string;
  icon: IconName;
  job: string;
  steps: string[];
  /** Shown only once it has been called on. */
  occasional?: boolean;
}

const CREW: Member[] = [
  { name: "Orchestrator", icon: "compass", job: "Reads your request", steps: ["Understand"] },
  { name: "Destinations", icon: "sun", job: "Weighs where to go", steps: ["SuggestDestinations"], occasional: true },
  { name: "Places", icon: "pin", job: "Ranks the sights", steps: ["RecommendPlaces"] },
  { name: "Weather", icon: "cloud", job: "Looks at the sky", steps: ["Weather"] },
  { name: "Guide", icon: "book", job: "Reads up on the city", steps: ["Guide"] },
  { name: "Logistics", icon: "flight", job: "Finds flights and hotels", steps: ["Logistics"] },
  { name: "Events", icon: "ticket", job: "Sees what is on", steps: ["Events"] },
  { name: "Budget", icon: "wallet", job: "Shares out the money", steps: ["Budget"] },
  { name: "Clusterer", icon: "map", job: "Groups the sights into days", steps: ["ClusterPlaces"] },
  { name: "Day scheduler", icon: "clock", job: "Times each walk and meal", steps: ["ScheduleDay", "RepairDay"] },
  { name: "Reviewer", icon: "check", job: "Checks every rule", steps: ["Review", "ReviewAgain"] },
  { name: "Narrator", icon: "pen", job: "Writes it up", steps: ["Narrate"], occasional: true },
];

const STATES = { waiting: "Waiting", started: "Working", finished: "Done", failed: "Failed" };

function Card({ member, own }: { member: Member; own: Activity[] }): VNode {
  const state = (["started", "failed", "finished"] as const).find((one) => own.some(({ status }) => status === one));
  return (
    <li class={`card agent ${state ?? "waiting"}`}>
      <Icon name={member.icon} />
      <b>{member.name}</b>
      <small>{STATES[state ?? "waiting"]}</small>
      <p class="soft">{own.findLast(({ summary }) => summary)?.summary ?? member.job}</p>
    </li>
  );
}

/** A card for each agent. While planning is `live`, those that are still to come have one too. */
export function Crew({ activities, live = false }: { activities: Activity[]; live?: boolean }): VNode {
  // A change that needs no new research goes straight to the budget.
  const reached = activities.some(({ step }) => step === "Budget")
    ? CREW.findIndex(({ name }) => name === "Budget")
    : 0;
  return (
    <ul class="grid crew" aria-label="Agents">
      {CREW.map((member, index) => {
        const own = activities.filter(({ step }) => member.steps.includes(step));
        return (
          (own.length > 0 || (live && !member.occasional && index >= reached)) && (
            <Card key={member.name} member={member} own={own} />
          )
        );
      })}
    </ul>
  );
}
