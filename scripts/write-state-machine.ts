import { writeFileSync } from "node:fs";
import { stateMachineText } from "./state-machine.ts";

writeFileSync(new URL("../statemachine/plan-trip.asl.json", import.meta.url), stateMachineText());
