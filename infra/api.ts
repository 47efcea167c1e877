import { Validations } from "aws-cdk-lib";
import {
  EndpointType,
  LambdaIntegration,
  Resource,
  ResponseTransferMode,
  RestApi,
  TokenAuthorizer,
} from "aws-cdk-lib/aws-apigateway";
import { Construct } from "constructs";
import { PUBLIC_PATHS } from "../shared/access/public-paths.ts";
import type { Functions } from "./functions.ts";
import { answerWithProblems } from "./gateway-problems.ts";

const ACKNOWLEDGED = {
  "AwsSolutions-APIG1": "Access logs need a role set for the whole region, which would replace that of other APIs.",
  "AwsSolutions-APIG6": "Execution logs need that same region-wide role. The function logs its failures.",
  "AwsSolutions-APIG2": "The function validates each request with the schemas that it publishes.",
  "AwsSolutions-APIG3": "A token, throttling and a daily cap guard the API; a web ACL would cost more than the rest.",
  "AwsSolutions-COG4": "Callers hold a bearer token, which a Lambda authorizer checks. There are no user accounts.",
};

/** API Gateway in front of the API function. It is regional, because an edge endpoint cuts off a quiet stream. */
export class Api extends Construct {
  readonly restApi: RestApi;

  constructor(scope: Construct, functions: Functions, requestsPerSecond: number) {
    super(scope, "Api");
    const handler = functions.named("api");
    this.restApi = new RestApi(this, "TripPlanner", {
      endpointTypes: [EndpointType.REGIONAL],
      deployOptions: { throttlingRateLimit: requestsPerSecond, throttlingBurstLimit: 2 * requestsPerSecond },
      defaultIntegration: new LambdaIntegration(handler, {
        responseTransferMode: ResponseTransferMode.STREAM,
        timeout: handler.timeout,
        // A permission for each method would near the size limit of the function's policy.
        scopePermissionToMethod: false,
      }),
    });
    // The stack's ApiUrl output says the same under a name that scripts can rely on.
    this.restApi.node.tryRemoveChild("Endpoint");
    answerWithProblems(this.restApi);
    for (const [id, reason] of Object.entries(ACKNOWLEDGED)) Validations.of(this).acknowledge({ id, reason });

    const { root } = this.restApi;
    for (const path of PUBLIC_PATHS) {
      const method = root.resourceForPath(path).addMethod("GET");
      Validations.of(method).acknowledge({ id: "AwsSolutions-APIG4", reason: "It is public, and holds no trip." });
    }
    root.addResource("{proxy+}");
    // A path that has a resource of its own does not fall back on the greedy one, so each needs its own ANY.
    const authorizer = new TokenAuthorizer(this, "Authorizer", { handler: functions.named("authorizer") });
    for (const resource of [root, ...root.node.findAll().filter((child) => child instanceof Resource)]) {
      resource.addMethod("ANY", undefined, { authorizer });
    }
  }
}
