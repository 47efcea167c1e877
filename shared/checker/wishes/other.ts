import type { OtherWish } from "../../wishes/kinds/other.ts";
import type { Judgement } from "../evidence.ts";

const BEYOND = "The planner cannot arrange this. Give it a day and a time to have the hours kept free.";
const UNREAD = `Try a short sentence of its own, such as "Louvre on day 2" or "meeting on Tuesday from 10 to 1".`;

export const other = ({ meaning, reply }: OtherWish): Judgement => ({
  holds: "not",
  evident: true,
  note: reply ?? (meaning ? BEYOND : UNREAD),
});
