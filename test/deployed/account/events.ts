// Events in the shapes that AWS sends.
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { APIGatewayProxyEvent, APIGatewayTokenAuthorizerEvent, LambdaFunctionURLEvent } from "aws-lambda";
import { arn } from "./template.ts";

export function functionUrlEvent({ method, headers }: IncomingMessage, body: string): LambdaFunctionURLEvent {
  return {
    version: "2.0",
    routeKey: "$default",
    rawPath: "/",
    rawQueryString: "",
    headers: { ...headers, "x-forwarded-proto": "https", "x-forwarded-port": "443" },
    requestContext: {
      accountId: "123456789012",
      apiId: "urlid",
      authorizer: { iam: { accountId: "123456789012", userArn: "arn:aws:sts::123456789012:assumed-role/agent" } },
      domainName: headers.host,
      domainPrefix: "urlid",
      http: { method, path: "/", protocol: "HTTP/1.1", sourceIp: "127.0.0.1", userAgent: headers["user-agent"] },
      requestId: randomUUID(),
      routeKey: "$default",
      stage: "$default",
      time: new Date().toUTCString(),
      timeEpoch: Date.now(),
    },
    body,
    isBase64Encoded: false,
  };
}

export function tokenEvent(authorizationToken: string, method: string, path: string): APIGatewayTokenAuthorizerEvent {
  return { type: "TOKEN", authorizationToken, methodArn: arn("execute-api", `apiid/prod/${method}${path}`) };
}

export function proxyEvent(
  request: IncomingMessage,
  resource: string,
  body: string,
  principalId?: string,
): APIGatewayProxyEvent {
  const { pathname, searchParams } = new URL(request.url, `http://${request.headers.host}`);
  const path = pathname.slice("/prod".length) || "/";
  const query = [...searchParams.keys()].map((name) => [name, searchParams.getAll(name)]);
  return {
    resource,
    path,
    httpMethod: request.method,
    headers: request.headers,
    multiValueHeaders: request.headersDistinct,
    queryStringParameters: query.length > 0 ? Object.fromEntries(searchParams) : null,
    multiValueQueryStringParameters: query.length > 0 ? Object.fromEntries(query) : null,
    pathParameters: resource === "/{proxy+}" ? { proxy: path.slice(1) } : null,
    stageVariables: null,
    requestContext: {
      accountId: "123456789012",
      apiId: "apiid",
      authorizer: principalId && { principalId },
      domainName: request.headers.host,
      domainPrefix: "apiid",
      httpMethod: request.method,
      identity: { sourceIp: "127.0.0.1", userAgent: request.headers["user-agent"] },
      path: pathname,
      protocol: "HTTP/1.1",
      requestId: randomUUID(),
      requestTimeEpoch: Date.now(),
      resourceId: "resourceid",
      resourcePath: resource,
      stage: "prod",
    },
    body: body || null,
    isBase64Encoded: false,
  };
}

export function executionEndedEvent(name: string, status: string) {
  const executionArn = arn("states", `execution:plan-trip:${name}`);
  return {
    version: "0",
    id: randomUUID(),
    "detail-type": "Step Functions Execution Status Change",
    source: "aws.states",
    account: "123456789012",
    time: new Date().toISOString(),
    region: "us-east-1",
    resources: [executionArn],
    detail: { executionArn, stateMachineArn: arn("states", "stateMachine:plan-trip"), name, status, output: null },
  };
}
