import * as z from "zod";

const wanted = (what: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(true).describe(what);

export const Specialists = z.object({
  weather: wanted("Forecast, which moves outdoor sights to dry days"),
  guide: wanted("Briefing, local tips and public holidays"),
  logistics: wanted("Flights and hotels"),
  events: wanted("Festivals and concerts"),
});
export type Specialists = z.infer<typeof Specialists>;
