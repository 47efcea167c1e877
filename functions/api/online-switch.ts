import * as z from "zod";

/** It is sent in a header, so it is held to what one can carry. */
export const Contact = z
  .string()
  .trim()
  .max(200)
  .regex(/^([!-~]+@|https?:\/\/)?[\w-]+(\.[\w-]+)+[!-~]*$/, "Give an e-mail address or a web address");

export const OnlineWish = z.strictObject({
  online: z.boolean(),
  remember: z.boolean().optional().describe("Stay online in later runs. Going offline always forgets that"),
  contact: Contact.or(z.literal("")).optional().describe("For the User-Agent, where the free services ask for one"),
});
export type OnlineWish = z.infer<typeof OnlineWish>;

export const AskedService = z.object({ name: z.string(), host: z.string() });
export type AskedService = z.infer<typeof AskedService>;

/** A laptop's means to go online while it runs. A deployed stack has none: that is set when it is deployed. */
export interface OnlineSwitch {
  isRemembered(): boolean;
  services(): Promise<AskedService[]>;
  set(wish: OnlineWish): void;
}
