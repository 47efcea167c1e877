import { knownNames } from "../../../../functions/orchestrator/known-names.ts";
import { readMessage } from "../../../../functions/orchestrator/reader/read-message.ts";
import { TODAY, tools } from "../../../support/in-memory.ts";

const names = knownNames(tools);

/** The wishes of a first request, read with the city's own names. */
export const read = async (text) => (await readMessage(text, { today: TODAY, ...names })).wishes;
/** Monday to Friday. */
export const inRome = async (text) => (await read(`Rome 10-14 May. ${text}`)).filter(({ kind }) => kind !== "trip");
export const called = (wishes, kind) => wishes.filter((wish) => wish.kind === kind).map(({ what }) => what.name);
