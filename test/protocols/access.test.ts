import { useLaptop } from "../support/plans.ts";
import { accessTable } from "./access-table.ts";

const laptop = useLaptop();
accessTable(() => ({ url: laptop.url }));
