import { withShortSleeps } from "../support/hurry.ts";
import { useLaptop } from "../support/plans.ts";
import { accessTable } from "./access-table.ts";

withShortSleeps();

const laptop = useLaptop();
accessTable(() => ({ url: laptop.url }));
