import type { Wish, WishOf } from "../../../../shared/wishes/wish.ts";
import { phrases } from "../grammar/rules.ts";
import type { Message } from "../message.ts";

export const all = <Kind extends Wish["kind"]>(wishes: Wish[], kind: Kind): WishOf<Kind>[] =>
  wishes.filter((wish): wish is WishOf<Kind> => wish.kind === kind);
export const says = ({ scan }: Message, words: string): boolean => scan.has(phrases(words)) !== undefined;
export const whole = ({ scan }: Message): { start: number; end: number } => ({ start: 0, end: scan.tokens.length });
