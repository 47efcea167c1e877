import { ArnFormat, Stack, Validations } from "aws-cdk-lib";
import { Rule } from "aws-cdk-lib/aws-events";
import { LambdaFunction } from "aws-cdk-lib/aws-events-targets";
import type { Function as Lambda } from "aws-cdk-lib/aws-lambda";
import { DefinitionBody, LogLevel, StateMachine, StateMachineType } from "aws-cdk-lib/aws-stepfunctions";
import { Construct } from "constructs";
import { definitionWith } from "./definition.ts";
import { STEP_FUNCTIONS } from "./function-needs.ts";
import { allow, type Functions } from "./functions.ts";
import { logGroupIn } from "./log-group.ts";

/** The state machine, the rule that closes a trip whose execution ran no Catch, and the API's right to run it. */
export class Workflow extends Construct {
  readonly stateMachine: StateMachine;

  constructor(scope: Construct, functions: Functions, mapConcurrency: number) {
    super(scope, "Workflow");
    const arnOf = (name: string): string => functions.named(name).functionArn;
    // Under this prefix, the group does not lengthen the account's log resource policy, whose size is limited.
    const destination = logGroupIn(this, `/aws/vendedlogs/states/${Stack.of(this).stackName}`);
    this.stateMachine = new StateMachine(this, "PlanTrip", {
      stateMachineType: StateMachineType.STANDARD,
      definitionBody: DefinitionBody.fromString(definitionWith(arnOf, mapConcurrency)),
      logs: { destination, level: LogLevel.ALL, includeExecutionData: false },
    });
    allow(this.stateMachine, ["lambda:InvokeFunction"], STEP_FUNCTIONS.map(arnOf));
    Validations.of(this.stateMachine).acknowledge(
      { id: "AwsSolutions-IAM5[Resource::*]", reason: "The log delivery actions cannot be limited to a resource." },
      { id: "AwsSolutions-SF2", reason: "A trip is traced with OpenTelemetry. X-Ray would be a second trace." },
    );

    new Rule(this, "ExecutionEnded", {
      description: "Closes the trip of an execution that ended before it could do so itself",
      eventPattern: {
        source: ["aws.states"],
        detailType: ["Step Functions Execution Status Change"],
        detail: { stateMachineArn: [this.stateMachine.stateMachineArn], status: ["FAILED", "TIMED_OUT", "ABORTED"] },
      },
      targets: [new LambdaFunction(functions.named("publisher"))],
    });
    this.#grantRunning(functions.named("api"));
  }

  #grantRunning(api: Lambda): void {
    const { stateMachineArn, stateMachineName } = this.stateMachine;
    const executions = Stack.of(this).formatArn({
      service: "states",
      resource: "execution",
      resourceName: `${stateMachineName}:*`,
      arnFormat: ArnFormat.COLON_RESOURCE_NAME,
    });
    api.addEnvironment("TRIP_STATE_MACHINE_ARN", stateMachineArn);
    allow(api, ["states:StartExecution"], [stateMachineArn]);
    allow(api, ["states:DescribeExecution", "states:StopExecution"], [executions]);
    Validations.of(api.role ?? api).acknowledge({
      id: "AwsSolutions-IAM5",
      reason: "Each trip has an execution of its own name; the wildcard covers this state machine's alone.",
    });
  }
}
