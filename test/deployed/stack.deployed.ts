import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { AGENT_TABLE } from "../../shared/agent/agents.ts";
import { methodFor } from "./account/gateway.ts";
import { allows, arn } from "./account/template.ts";
import { smallStack } from "./small-stack.ts";

const stack = smallStack();
const tuned = smallStack({
  mapConcurrency: "8",
  requestsPerSecond: "5",
  canaryMinutes: "30",
  alarmEmail: "owner@example.com",
  TRIP_MODEL: "some/model",
  TRIP_FAULTS: "true",
});
const lambdas = Object.entries(stack.functions);
const whoMay = (action, resource) =>
  lambdas.filter(([, { statements }]) => allows(statements, action, resource)).map(([name]) => name);

describe("the functions", () => {
  test("each folder is one Lambda on Node 24, with a role of its own and no reserved concurrency", () => {
    expect(Object.keys(stack.functions).sort()).toEqual(readdirSync("functions").sort());
    expect(new Set(lambdas.map(([, { Role }]) => Role)).size).toBe(lambdas.length);
    for (const [name, lambda] of lambdas) {
      expect(lambda.Runtime, name).toBe("nodejs24.x");
      expect(lambda.ReservedConcurrentExecutions, name).toBeUndefined();
    }
  });

  test("each gives up before the Task that runs it", () => {
    for (const { name, needs } of AGENT_TABLE.filter(({ steps }) => steps)) {
      expect(stack.functions[name].Timeout, name).toBeLessThan(needs.seconds);
    }
  });

  test("no role has a managed policy, and no function a wildcard other than for the trips' executions", () => {
    expect(stack.all("IAM::Role").flatMap(({ ManagedPolicyArns = [] }) => ManagedPolicyArns)).toEqual([]);
    const granted = lambdas.flatMap(([, { statements }]) => statements.flatMap((s) => [s.Action, s.Resource].flat()));
    expect(granted.filter((each) => each.includes("*"))).toEqual([arn("states", "execution:plan-trip:*")]);
  });

  test("only the tools read travel keys, and only the authorizer and the canary the token", () => {
    const readersOf = (output) => whoMay("secretsmanager:GetSecretValue", stack.output(output));
    expect(readersOf("TravelKeysSecret")).toEqual(["tools"]);
    expect(readersOf("TokenSecret")).toEqual(["authorizer", "canary"]);
  });

  test("only the API starts trips, so the tools and the state machine form no cycle", () => {
    expect(whoMay("states:StartExecution", arn("states", "stateMachine:plan-trip"))).toEqual(["api"]);
    expect(stack.functions.api.Environment.Variables).not.toHaveProperty("TRIP_API_URL");
  });

  test("the tools' URL wants a signature, and nothing may be invoked by everyone", () => {
    expect(stack.all("Lambda::Url")).toMatchObject([
      { AuthType: "AWS_IAM", TargetFunctionArn: arn("lambda", "function:tools") },
    ]);
    for (const permission of stack.all("Lambda::Permission")) {
      expect(permission).toMatchObject({
        Principal: expect.stringMatching(/^(apigateway|events)\.amazonaws\.com$/),
        SourceArn: expect.any(String),
      });
    }
  });

  test("settings reach every function, and a default stack is online, capped and refuses faults", () => {
    for (const [name, { Environment }] of lambdas) {
      expect(Environment.Variables).toMatchObject({ TRIP_ONLINE: "true", TRIP_DAILY_CAP: "200", TRIP_FAULTS: "false" });
      expect(tuned.functions[name].Environment.Variables).toMatchObject({
        TRIP_MODEL: "some/model",
        TRIP_FAULTS: "true",
      });
    }
  });
});

describe("the storage", () => {
  test("the one table has no index, is recoverable, and outlives the stack", () => {
    const [table, ...others] = stack.all("DynamoDB::Table");
    expect(others).toEqual([]);
    expect(table).toMatchObject({
      BillingMode: "PAY_PER_REQUEST",
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true },
      TimeToLiveSpecification: { AttributeName: "expires_at", Enabled: true },
      DeletionPolicy: "RetainExceptOnCreate",
      UpdateReplacePolicy: "Retain",
    });
    expect([table.TableName, table.GlobalSecondaryIndexes]).toEqual([undefined, undefined]);
  });

  test("no redeployment writes over a key or the token, since the secrets are unnamed and never change", () => {
    const secrets = stack.all("SecretsManager::Secret");
    expect(tuned.all("SecretsManager::Secret")).toEqual(secrets);
    expect(
      secrets.map(({ id, Name, SecretString, GenerateSecretString }) => [
        id,
        Name ?? SecretString ?? GenerateSecretString,
      ]),
    ).toEqual([
      ["StorageTravelKeysBB98A47D", "{}"],
      ["StorageModelKeys109FE19B", "{}"],
      ["StorageTelemetryKeys732620D8", "{}"],
      ["StorageToken1774E267", { ExcludePunctuation: true, PasswordLength: 48 }],
    ]);
  });
});

describe("the API", () => {
  const methods = stack.all("ApiGateway::Method");

  test("it is regional and throttled, and every method streams for as long as its function runs", () => {
    expect(stack.all("ApiGateway::RestApi")).toMatchObject([{ EndpointConfiguration: { Types: ["REGIONAL"] } }]);
    expect(tuned.all("ApiGateway::Stage")[0].MethodSettings).toMatchObject([
      { ResourcePath: "/*", ThrottlingRateLimit: 5, ThrottlingBurstLimit: 10 },
    ]);
    expect(methods.length).toBeGreaterThan(0);
    for (const { Integration } of methods) {
      expect(Integration).toMatchObject({
        ResponseTransferMode: "STREAM",
        TimeoutInMillis: stack.functions.api.Timeout * 1000,
        Uri: expect.stringMatching(/:function:api\/response-streaming-invocations$/),
      });
    }
  });

  test.each([
    ["GET /", "NONE"],
    ["GET /assets/main.js", "NONE"],
    ["GET /health", "NONE"],
    ["GET /docs", "NONE"],
    ["GET /openapi.json", "NONE"],
    ["GET /.well-known/agent.json", "NONE"],
    ["GET /agents", "NONE"],
    ["GET /agents/weather/health", "NONE"],
    ["GET /agents/weather/.well-known/agent-card.json", "NONE"],
    ["POST /", "CUSTOM"],
    ["POST /agents/weather", "CUSTOM"],
    ["POST /agents/weather/", "CUSTOM"],
    ["GET /trips", "CUSTOM"],
    ["GET /trips/ID/events", "CUSTOM"],
    ["DELETE /memories/ID", "CUSTOM"],
    ["POST /mcp", "CUSTOM"],
  ])("%s has the authorization %s", (route, type) => {
    expect(methodFor(stack, ...route.split(" ")).AuthorizationType).toBe(type);
  });

  test("whatever the gateway answers by itself is problem+json", () => {
    const answers = stack.all("ApiGateway::GatewayResponse");
    expect(answers.map(({ ResponseType }) => ResponseType)).toEqual(
      expect.arrayContaining(["UNAUTHORIZED", "THROTTLED", "DEFAULT_4XX", "DEFAULT_5XX"]),
    );
    for (const { ResponseParameters, ResponseTemplates } of answers) {
      expect(ResponseParameters["gatewayresponse.header.Content-Type"]).toBe("'application/problem+json'");
      expect(JSON.parse(ResponseTemplates["application/json"]).code).toMatch(/^[a-z_]+$/);
    }
  });
});

describe("the workflow", () => {
  const concurrencies = ({ stateMachine }) =>
    new Set(stateMachine.DefinitionString.match(/(?<="MaxConcurrency":)\d+/g));

  test("it is Standard, logs without the states' data, and may invoke just the functions that it names", () => {
    const { stateMachine } = stack;
    expect(stateMachine).toMatchObject({
      StateMachineType: "STANDARD",
      LoggingConfiguration: { Level: "ALL", IncludeExecutionData: false },
    });
    const named = new Set(stateMachine.DefinitionString.match(/(?<="Resource":")[^"]+/g));
    const invocable = stateMachine.statements.filter(({ Action }) => Action === "lambda:InvokeFunction");
    expect(new Set(invocable.flatMap(({ Resource }) => Resource))).toEqual(named);
  });

  test("three days are scheduled at once, unless the context says otherwise", () => {
    expect([concurrencies(stack), concurrencies(tuned)]).toEqual([new Set(["3"]), new Set(["8"])]);
  });

  test("an execution that ends without its Catch is reported to the publisher, and nothing else is scheduled", () => {
    expect(stack.all("Events::Rule")).toMatchObject([
      {
        EventPattern: { source: ["aws.states"], detail: { status: ["FAILED", "TIMED_OUT", "ABORTED"] } },
        Targets: [{ Arn: arn("lambda", "function:publisher") }],
      },
    ]);
  });
});

describe("the monitoring", () => {
  test("failures, partial plans and latency have alarms, each on the dashboard, and quiet when nothing is planned", () => {
    const alarms = stack.all("CloudWatch::Alarm");
    expect(alarms.map(({ MetricName }) => MetricName)).toEqual(
      expect.arrayContaining(["FailedTrips", "PartialPlans", "PlanLatency"]),
    );
    const [{ DashboardBody }] = stack.all("CloudWatch::Dashboard");
    expect(JSON.parse(DashboardBody).widgets[0].properties.alarms).toEqual(alarms.map(({ id }) => id));
    for (const alarm of alarms) expect(alarm.TreatMissingData).toBe("notBreaching");
  });

  test("with an address, every alarm may write to it", () => {
    expect(stack.all("SNS::Topic")).toEqual([]);
    const [{ TopicArn, Endpoint }] = tuned.all("SNS::Subscription");
    expect(Endpoint).toBe("owner@example.com");
    for (const { AlarmActions } of tuned.all("CloudWatch::Alarm")) expect(AlarmActions).toEqual([TopicArn]);
    expect(tuned.all("SNS::TopicPolicy")[0].PolicyDocument.Statement).toContainEqual(
      expect.objectContaining({ Effect: "Allow", Principal: { Service: "cloudwatch.amazonaws.com" } }),
    );
  });

  test("the canary runs on the schedule that is asked for, against the stage, and is not retried", () => {
    expect(tuned.all("Events::Rule").filter((rule) => rule.ScheduleExpression)).toMatchObject([
      { ScheduleExpression: "rate(30 minutes)", Targets: [{ Arn: arn("lambda", "function:canary") }] },
    ]);
    expect(tuned.functions.canary.Environment.Variables.TRIP_API_URL).toBe(tuned.output("ApiUrl"));
    expect(tuned.all("Lambda::EventInvokeConfig")).toMatchObject([{ MaximumRetryAttempts: 0 }]);
  });

  test("no log is kept for ever", () => {
    const groups = stack.all("Logs::LogGroup");
    expect(groups).toHaveLength(lambdas.length + 1);
    for (const { RetentionInDays } of groups) expect(RetentionInDays).toBe(30);
  });
});
