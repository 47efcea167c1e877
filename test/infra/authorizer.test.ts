import { expect, test } from "vitest";
import { authorize } from "../../functions/authorizer/authorize.ts";
import { tokenEvent } from "../deployed/account/events.ts";
import { allows, arn } from "../deployed/account/template.ts";

const EMPTY = { get: async () => undefined };

test.each(["Bearer s3cret", "bearer  s3cret "])(
  "%j opens every route of its stage, and no other stage",
  async (header) => {
    const { Statement } = (await authorize(tokenEvent(header, "GET", "/trips/ID"), "s3cret", EMPTY)).policyDocument;
    const opens = (path) => allows(Statement, "execute-api:Invoke", arn("execute-api", path));
    const paths = ["apiid/prod/POST/", "apiid/prod/DELETE/trips/OTHER", "apiid/test/GET/trips", "other/prod/GET/trips"];
    expect(paths.map(opens)).toEqual([true, true, false, false]);
  },
);

test.each([
  ["Bearer wrong", "s3cret"],
  ["Bearer s3cre", "s3cret"],
  ["Bearer S3CRET", "s3cret"],
  ["Bearer s3cret more", "s3cret"],
  ["Basic s3cret", "s3cret"],
  ["s3cret", "s3cret"],
  [`Bearer tp_${"a".repeat(43)}`, "s3cret"],
  ["Bearer ", ""],
  ["Bearer undefined", undefined],
])("%j is answered 401 when the token is %j", async (header, token) => {
  await expect(authorize(tokenEvent(header, "GET", "/trips"), token, EMPTY)).rejects.toThrow(/^Unauthorized$/);
});
