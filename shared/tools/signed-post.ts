// A POST to an IAM function URL. `fetch` would take a twentieth of a second to load, and twice the time for each call.
import { type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import { json } from "node:stream/consumers";
import { Sha256 } from "@smithy/core/checksum";
import { SignatureV4 } from "@smithy/signature-v4";

/** The function did not get the call: the account runs as many Lambdas as it may, or a kept connection had closed. */
export class NotHeardError extends Error {}

async function signed(url: URL, headers: Record<string, string>, body: string): Promise<Record<string, string>> {
  const { AWS_ACCESS_KEY_ID = "", AWS_SECRET_ACCESS_KEY = "", AWS_SESSION_TOKEN, AWS_REGION = "" } = process.env;
  const signer = new SignatureV4({
    service: "lambda",
    region: AWS_REGION,
    credentials: {
      accessKeyId: AWS_ACCESS_KEY_ID,
      secretAccessKey: AWS_SECRET_ACCESS_KEY,
      sessionToken: AWS_SESSION_TOKEN,
    },
    sha256: Sha256,
  });
  const { protocol, hostname, host, pathname: path } = url;
  return (await signer.sign({ method: "POST", protocol, hostname, path, headers: { ...headers, host }, body })).headers;
}

/** Gives the reply's JSON. */
export async function signedPost(
  address: string,
  headers: Record<string, string>,
  body: string,
  signal?: AbortSignal,
): Promise<unknown> {
  const url = new URL(address);
  const options = { method: "POST", headers: await signed(url, headers, body), signal };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    const sent = (url.protocol === "https:" ? secureRequest : plainRequest)(url, options, resolve);
    sent.on("error", (error: NodeJS.ErrnoException) =>
      reject(sent.reusedSocket && error.code === "ECONNRESET" ? new NotHeardError(error.message) : error),
    );
    sent.end(body);
  });
  if (response.statusCode === 200) return json(response);
  response.resume();
  throw response.statusCode === 429 ? new NotHeardError("it is throttled") : new Error(`HTTP ${response.statusCode}`);
}
