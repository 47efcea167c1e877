import type { APIGatewayAuthorizerResult, APIGatewayTokenAuthorizerEvent } from "aws-lambda";
import { bearerToken, holderOf, OPERATOR_PRINCIPAL, sameToken } from "../../shared/access/tokens.ts";
import type { Table } from "../../shared/store/table.ts";

/**
 * Lets in the stack's own token and any that it has issued. The API looks an issued token up again on every call, so
 * API Gateway's cache of this answer never outlasts a revocation.
 */
export async function authorize(
  { authorizationToken, methodArn }: APIGatewayTokenAuthorizerEvent,
  operatorToken: string | undefined,
  table: Table,
): Promise<APIGatewayAuthorizerResult> {
  const offered = bearerToken(authorizationToken);
  const principalId = sameToken(offered, operatorToken) ? OPERATOR_PRINCIPAL : (await holderOf(table, offered))?.role;
  // API Gateway answers 401 to this very message, and 500 to any other.
  if (!principalId) throw new Error("Unauthorized");
  // The policy is cached by token, and then judges the calls to every other route too.
  const [api, stage] = methodArn.split("/");
  return {
    principalId,
    policyDocument: {
      Version: "2012-10-17",
      Statement: [{ Effect: "Allow", Action: "execute-api:Invoke", Resource: `${api}/${stage}/*` }],
    },
  };
}
