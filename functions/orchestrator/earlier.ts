import * as z from "zod";
import { Brief, type ListedWish } from "../../shared/planning/brief.ts";
import { part, type TripParts } from "../../shared/store/part.ts";
import { BRIEF, PLAN } from "../../shared/store/request-parts.ts";
import type { Tools } from "../../shared/tools/catalog.ts";
import { Stay } from "../../shared/trip/city.ts";
import type { Plan } from "../../shared/trip/plan.ts";
import { StatedRequest } from "../../shared/trip/stated-request.ts";
import { wishesOfRequest } from "../../shared/wishes/of-request.ts";
import { withMemoryIds } from "./memory/memory-wishes.ts";

/** All that a revision needs of the version before it. */
export interface Earlier {
  id: string;
  plan: Plan;
  wishes: ListedWish[];
  stays: Stay[];
  next_id: number;
  /** Absent for a version that was stored as a typed request. */
  brief?: Brief;
  undo_to?: string;
}

/** Before there were wishes, a brief held the request that had been stated. */
const RequestBrief = z.object({
  wishes: z.undefined().optional(),
  stated: StatedRequest,
  stays: z.array(Stay),
  revision: z.object({ of: z.string() }).optional(),
});
const STORED_BRIEF = part(BRIEF.name, z.union([Brief, RequestBrief]));

/** Its cities are looked up again, since they have since gained terminals, districts and meal hours. */
async function migrated(
  id: string,
  { stated, stays, revision }: z.infer<typeof RequestBrief>,
  plan: Plan,
  tools: Tools,
): Promise<Earlier> {
  const cities = await Promise.all(
    stays.map(({ city }) =>
      tools.call("city_resolve", { name: city.id }).then(
        (found) => found.city,
        () => city,
      ),
    ),
  );
  const names = stays.map(({ city }) => city.name);
  const request =
    plan.days.length > 0 ? { ...stated, destinations: names, days_by_destination: [], city_count: null } : stated;
  const wishes = withMemoryIds(wishesOfRequest(request), plan.remembered).map((wish, index) => ({
    ...wish,
    id: `w${index + 1}`,
  }));
  const named = stays.map((stay, index) => ({ ...stay, city: cities[index] ?? stay.city, asked_as: [stay.city.name] }));
  return { id, plan, wishes, stays: named, next_id: wishes.length + 1, undo_to: revision?.of };
}

export async function readEarlier(id: string, parts: TripParts, tools: Tools): Promise<Earlier | undefined> {
  await parts.fetch([STORED_BRIEF, PLAN]);
  const [brief, plan] = await Promise.all([parts.find(STORED_BRIEF), parts.find(PLAN)]);
  if (!brief || !plan) return undefined;
  if (!brief.wishes) return migrated(id, brief, plan, tools);
  const { wishes, stays, next_id, undo_to } = brief;
  return { id, plan, wishes, stays, next_id, brief, undo_to };
}
