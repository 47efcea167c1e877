import type { VNode } from "preact";
import { chosenName, whoAmI } from "../api/traveler.ts";
import { Poster } from "../art/poster.tsx";
import { Coverage } from "../online/coverage.tsx";
import { useLoaded, useTyped } from "../shell/loading.ts";
import { useTitle } from "../shell/parts.tsx";
import { Composer } from "./composer.tsx";
import { Profile } from "./memories.tsx";
import { PastTrips } from "./past-trips.tsx";

const EXAMPLES = [
  "3 days in Milan with a 600€ budget",
  "A slow weekend in Lisbon, vegetarian",
  "A week in Rome and Florence with two kids",
  "Somewhere warm in March, from London",
];

export function Home(): VNode {
  const { value: me, failure } = useLoaded(whoAmI, []);
  const [, onRenamed] = useTyped();
  const userId = me && (me.role === "traveler" ? me.user_id : chosenName());
  useTitle(undefined);
  return (
    <>
      <section class="hero dawn">
        <div class="page">
          <h1>
            One sentence. <em>A whole trip.</em>
          </h1>
          <p class="lede">Every stop open when you arrive, every walk timed, and the bill added up before you leave.</p>
          <Composer examples={EXAMPLES} />
        </div>
        <Poster seed="One sentence" palette="dawn" />
      </section>
      <div class="page">
        {me && <Coverage />}
        <PastTrips userId={userId} failure={failure} />
        {userId && <Profile userId={userId} onRenamed={me?.role === "traveler" ? undefined : onRenamed} />}
      </div>
    </>
  );
}
