import type { IncomingMessage, RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { failurePayload } from "../../../local/runtime/functions.ts";
import { signedWith } from "../../../local/runtime/loopback.ts";
import { functionUrlEvent } from "./events.ts";
import type { Lambdas } from "./lambdas.ts";
import { allows, arn, type Deployment } from "./template.ts";

export interface Call {
  caller: string;
  action: string;
  resource: string;
  allowed: boolean;
  input?: Record<string, unknown>;
  /** DynamoDB's capacity units. */
  units?: number;
}

interface Behind {
  stack: Deployment;
  lambdas: Lambdas;
  secrets: Map<string, string>;
  calls: Call[];
  /** Where Step Functions is, if not on the laptop. */
  workflowUrl?: string;
}

const SERVICES = { DynamoDB_20120810: "dynamodb", AWSStepFunctions: "states", secretsmanager: "secretsmanager" };

/** The AWS endpoints that the bundles call. Each call is recorded, and refused unless the template's policies allow it. */
export function services({ stack, lambdas, secrets, calls, workflowUrl }: Behind): RequestListener {
  async function answer(request: IncomingMessage) {
    const body = await text(request);
    const caller = /Credential=([^/]+)/.exec(String(request.headers.authorization))?.[1];
    const authorize = (action: string, resource: string) => {
      const { statements } = stack.functions[caller] ?? stack.stateMachine;
      const call: Call = { caller, action, resource, allowed: allows(statements, action, resource) };
      calls.push(call);
      if (call.allowed) return call;
      throw new Error(`${caller} may not ${action} on ${resource}`);
    };

    if (request.url === "/tools") {
      for (const action of ["InvokeFunctionUrl", "InvokeFunction"]) {
        authorize(`lambda:${action}`, arn("lambda", "function:tools"));
      }
      const reply = await lambdas.invoke("tools", functionUrlEvent(request, body));
      return new Response(reply.body || null, { status: reply.statusCode, headers: reply.headers });
    }

    const invoked = /\/functions\/(.+)\/invocations/.exec(decodeURIComponent(request.url))?.[1].split(":").at(-1);
    if (invoked) {
      authorize("lambda:InvokeFunction", arn("lambda", `function:${invoked}`));
      const failed = (error) =>
        new Response(failurePayload(error), { headers: { "x-amz-function-error": "Unhandled" } });
      return lambdas.invoke(invoked, JSON.parse(body)).then((result) => Response.json(result), failed);
    }

    const [prefix, operation] = String(request.headers["x-amz-target"]).split(".");
    const input = JSON.parse(body);
    const table = input.TableName ?? Object.keys(input.RequestItems ?? {})[0];
    const resource = table
      ? arn("dynamodb", `table/${table}`)
      : (input.SecretId ?? input.stateMachineArn ?? input.executionArn);
    const call = authorize(`${SERVICES[prefix]}:${operation}`, resource);
    call.input = input.RequestItems?.[table] ?? input;
    if (input.SecretId) return Response.json({ SecretString: secrets.get(input.SecretId) ?? "{}" });
    if (!table) return forward(request, workflowUrl ?? process.env.AWS_ENDPOINT_URL_SFN, input);
    const counted = { ...input, ReturnConsumedCapacity: "TOTAL" };
    const reply = await forward(request, process.env.AWS_ENDPOINT_URL_DYNAMODB, counted);
    // A write whose condition fails is billed too.
    call.units = [(await reply.clone().json()).ConsumedCapacity].flat()[0]?.CapacityUnits ?? 1;
    return reply;
  }

  function forward({ headers }: IncomingMessage, url: string, input: object) {
    const signature = url === workflowUrl ? { authorization: headers.authorization } : signedWith(laptopKey());
    return fetch(url, {
      method: "POST",
      headers: { ...signature, "content-type": headers["content-type"], "x-amz-target": headers["x-amz-target"] },
      body: JSON.stringify(input),
    });
  }

  return async (request, response) => {
    const reply = await answer(request).catch(({ message }) =>
      Response.json({ __type: "AccessDeniedException", message }, { status: 403 }),
    );
    response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(await reply.text());
  };
}

const laptopKey = () => String(process.env.AWS_ACCESS_KEY_ID);
