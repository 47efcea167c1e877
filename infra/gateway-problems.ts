import { STATUS_CODES } from "node:http";
import { ResponseType, type RestApi } from "aws-cdk-lib/aws-apigateway";

// A row with no status keeps API Gateway's, which its template cannot name.
const PROBLEMS: { type: ResponseType; status?: number; code: string; detail: string; headers?: object }[] = [
  {
    type: ResponseType.UNAUTHORIZED,
    status: 401,
    code: "unauthorized",
    detail: "Send a valid token in the header Authorization: Bearer TOKEN.",
    headers: { "WWW-Authenticate": "'Bearer'" },
  },
  // Despite its name, this is the answer to a path that matches no resource.
  {
    type: ResponseType.MISSING_AUTHENTICATION_TOKEN,
    status: 404,
    code: "not_found",
    detail: "There is no such route. See /docs.",
  },
  { type: ResponseType.REQUEST_TOO_LARGE, status: 413, code: "limit_exceeded", detail: "The body is too large." },
  {
    type: ResponseType.THROTTLED,
    status: 429,
    code: "busy",
    detail: "Too many requests. Try again shortly.",
    headers: { "Retry-After": "'1'" },
  },
  { type: ResponseType.DEFAULT_4XX, code: "invalid_request", detail: "The request was refused. See /docs." },
  { type: ResponseType.DEFAULT_5XX, code: "internal", detail: "The server failed to answer. Try again shortly." },
];

/** Makes the errors that API Gateway answers by itself look like the API's own. */
export function answerWithProblems(api: RestApi): void {
  for (const { type, status, code, detail, headers } of PROBLEMS) {
    const problem = { type: "about:blank", title: status && STATUS_CODES[status], status, code, detail };
    api.addGatewayResponse(type.responseType, {
      type,
      statusCode: status?.toString(),
      responseHeaders: { "Content-Type": "'application/problem+json'", ...headers },
      templates: { "application/json": JSON.stringify(problem) },
    });
  }
}
