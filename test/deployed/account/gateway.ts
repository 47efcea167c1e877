import type { RequestListener } from "node:http";
import { text } from "node:stream/consumers";
import { proxyEvent, tokenEvent } from "./events.ts";
import type { Lambdas } from "./lambdas.ts";
import { allows, type Deployment } from "./template.ts";

/** The template's method for a request. The most specific resource wins, and has no fallback if it lacks the method. */
export function methodFor({ all }: Deployment, verb: string, path: string) {
  const resources = all("ApiGateway::Resource");
  const pathOf = (id) => {
    const resource = resources.find((each) => each.id === id);
    return resource ? `${pathOf(resource.ParentId)}/${resource.PathPart}` : "";
  };
  const patternOf = (id) => new RegExp(`^${pathOf(id).replace("{proxy+}", ".+").replace(/{\w+}/g, "[^/]+")}/?$`);
  const ids = ["root", ...resources.map(({ id }) => id)].filter((id) => patternOf(id).test(path));
  const id = ids.find((each) => !pathOf(each).includes("+")) ?? ids[0];
  const methods = all("ApiGateway::Method").filter(({ ResourceId }) => ResourceId === id);
  const named = (name) => methods.find(({ HttpMethod }) => HttpMethod === name);
  return { ...(named(verb) ?? named("ANY")), resource: pathOf(id) || "/" };
}

/** API Gateway's part, by the template: routing under a stage, the authorizer with its cache, and a streamed answer. */
export function gateway(stack: Deployment, lambdas: Lambdas): RequestListener {
  const policies = new Map();

  return async (request, response) => {
    const refuse = (type: string) => {
      const answer = stack.all("ApiGateway::GatewayResponse").find(({ ResponseType }) => ResponseType === type);
      for (const [name, quoted] of Object.entries<string>(answer.ResponseParameters)) {
        response.setHeader(name.replace("gatewayresponse.header.", ""), quoted.slice(1, -1));
      }
      response
        .writeHead(Number(answer.StatusCode ?? type.at(-3) * 100))
        .end(answer.ResponseTemplates["application/json"]);
    };
    const event = proxyEvent(request, "", "");
    const method = methodFor(stack, event.httpMethod, event.path);
    if (!method.id) return refuse("MISSING_AUTHENTICATION_TOKEN");

    try {
      let principalId;
      if (method.AuthorizationType !== "NONE") {
        const { authorization } = request.headers;
        if (!authorization) return refuse("UNAUTHORIZED");
        const asked = tokenEvent(authorization, event.httpMethod, event.path);
        if (!policies.has(authorization)) policies.set(authorization, await lambdas.invoke("authorizer", asked));
        const { Statement } = policies.get(authorization).policyDocument;
        principalId = policies.get(authorization).principalId;
        if (!allows(Statement, "execute-api:Invoke", asked.methodArn)) return refuse("DEFAULT_4XX");
      }
      await lambdas.invoke(
        "api",
        proxyEvent(request, method.resource, await text(request), principalId),
        (prelude, chunk) => {
          if (!response.headersSent) response.writeHead(prelude?.statusCode ?? 502, prelude?.headers);
          response.write(chunk);
        },
      );
      if (response.headersSent) response.end();
      else refuse("DEFAULT_5XX");
    } catch (error) {
      if (response.headersSent) response.destroy();
      else refuse(error.message === "Unauthorized" ? "UNAUTHORIZED" : "DEFAULT_5XX");
    }
  };
}
