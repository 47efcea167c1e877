import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { accessTable } from "../protocols/access-table.ts";
import { type Account, startAccount, TOKEN } from "./account/account.ts";

let account: Account;
beforeAll(async () => {
  account = await startAccount();
});
afterEach(() => expect(account.denied()).toEqual([]));
afterAll(() => account.close());

accessTable(() => ({ url: account.url, token: TOKEN }));
