import { join } from "node:path";
import { Duration, Validations } from "aws-cdk-lib";
import { type IGrantable, PolicyStatement, Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { Architecture, Code, FunctionUrlAuthType, Function as Lambda, Runtime } from "aws-cdk-lib/aws-lambda";
import { Construct } from "constructs";
import { functionVariable } from "../shared/agent/ask.ts";
import { SECRET_GROUPS } from "../shared/settings/secret-groups.ts";
import { FUNCTION_NAMES, FUNCTION_NEEDS, type FunctionName, STEP_FUNCTIONS } from "./function-needs.ts";
import { logGroupIn } from "./log-group.ts";
import type { Storage } from "./storage.ts";

// Replacing a large value deletes its old chunks, so whoever writes also deletes.
const ITEM_ACTIONS = ["GetItem", "Query", "PutItem", "DeleteItem"];
const TABLE_ACTIONS = {
  lookups: ["GetItem"],
  items: ITEM_ACTIONS,
  counters: [...ITEM_ACTIONS, "UpdateItem"],
  whole: [...ITEM_ACTIONS, "UpdateItem", "Scan"],
};

interface FunctionsProps {
  storage: Storage;
  bundles: string;
  variables: Record<string, string>;
}

/** CDK's own grants add wildcards and actions that nothing here calls. */
export function allow(grantee: IGrantable, actions: string[], resources: string[]): void {
  grantee.grantPrincipal.addToPrincipalPolicy(new PolicyStatement({ actions, resources }));
}

/** One Lambda for each folder under functions/, with a role of its own. None reserves concurrency. */
export class Functions extends Construct {
  readonly #lambdas = new Map<string, Lambda>();

  constructor(scope: Construct, props: FunctionsProps) {
    super(scope, "Functions");
    Validations.of(this).acknowledge({ id: "AwsSolutions-L1", reason: "The bundles are tested on Node 24." });
    for (const name of FUNCTION_NAMES) this.#lambdas.set(name, this.#create(name, props));
    const toolsUrl = this.named("tools").addFunctionUrl({ authType: FunctionUrlAuthType.AWS_IAM });
    for (const name of FUNCTION_NAMES) {
      const lambda = this.named(name);
      const { tools, asks = [] } = FUNCTION_NEEDS[name];
      if (tools) toolsUrl.grantInvokeUrl(lambda.addEnvironment("TRIP_TOOLS_URL", toolsUrl.url));
      for (const agent of asks) {
        lambda.addEnvironment(functionVariable(agent), this.named(agent).functionName);
        allow(lambda, ["lambda:InvokeFunction"], [this.named(agent).functionArn]);
      }
      grantStorage(lambda, name, props.storage);
    }
  }

  named(name: string): Lambda {
    const lambda = this.#lambdas.get(name);
    if (!lambda) throw new Error(`The function ${name} is missing from shared/agent/agents.ts.`);
    return lambda;
  }

  #create(name: FunctionName, { bundles, variables }: FunctionsProps): Lambda {
    const { megabytes = 1024, seconds } = FUNCTION_NEEDS[name];
    const scope = new Construct(this, name);
    const role = new Role(scope, "Role", { assumedBy: new ServicePrincipal("lambda.amazonaws.com") });
    const logGroup = logGroupIn(scope);
    logGroup.grantWrite(role);
    return new Lambda(scope, "Default", {
      description: `Trip Planner: ${name}`,
      code: Code.fromAsset(join(bundles, name)),
      handler: `${name}.handler`,
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      memorySize: megabytes,
      timeout: Duration.seconds(seconds),
      environment: variables,
      role,
      logGroup,
    });
  }
}

function grantStorage(lambda: Lambda, name: FunctionName, storage: Storage): void {
  const { table, batches, secrets } = FUNCTION_NEEDS[name];
  if (table) {
    lambda.addEnvironment("TRIP_TABLE", storage.table.tableName);
    // A step reads its trip's record and its parts in one call.
    const reads = batches || STEP_FUNCTIONS.includes(name) ? ["BatchGetItem"] : [];
    const writes = batches ? ["BatchWriteItem"] : [];
    const actions = [...TABLE_ACTIONS[table], ...reads, ...writes].map((action) => `dynamodb:${action}`);
    allow(lambda, actions, [storage.table.tableArn]);
  }
  for (const group of secrets) {
    const { secretArn } = storage.secrets[group];
    lambda.addEnvironment(SECRET_GROUPS[group].variable, secretArn);
    allow(lambda, ["secretsmanager:GetSecretValue"], [secretArn]);
  }
}
