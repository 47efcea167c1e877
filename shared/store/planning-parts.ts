import { Assignment, Layout, ScheduledDay } from "../planning/days.ts";
import { Outlay } from "../planning/outlay.ts";
import { Plan } from "../trip/plan.ts";
import { type Part, passingPart, readOnly } from "./part.ts";

export const OUTLAY = passingPart("outlay", Outlay);
export const LAYOUT = passingPart("layout", Layout);
export const assignmentOf = (day: number): Part<Assignment> => passingPart(`assignment-${day}`, Assignment);
export const scheduleOf = (day: number): Part<ScheduledDay> => passingPart(`schedule-${day}`, ScheduledDay);

/** The reviewed plan, which nobody can read until it is published. */
export const DRAFT = readOnly(passingPart("draft", Plan));
