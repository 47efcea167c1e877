import type { APIGatewayAuthorizerResult, APIGatewayTokenAuthorizerEvent } from "aws-lambda";
import { secret } from "../../shared/settings/secret.ts";
import { openTable } from "../../shared/store/open-table.ts";
import { authorize } from "./authorize.ts";

export async function handler(event: APIGatewayTokenAuthorizerEvent): Promise<APIGatewayAuthorizerResult> {
  return authorize(event, await secret("TRIP_API_TOKEN"), openTable());
}
