import { once } from "node:events";
import type { IncomingMessage, RequestListener, Server } from "node:http";
import type { AddressInfo } from "node:net";

export const LOOPBACK = "127.0.0.1";

/** Listens on the given port or a free one, and gives the server's URL. */
export async function listen(server: Server, port = 0): Promise<string> {
  await once(server.listen(port, LOOPBACK), "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
}

export function shutDown(server: Server): void {
  server.close();
  server.closeAllConnections();
}

/** The header that an AWS SDK would send with this key, as far as the laptop's endpoints read it. */
export function signedWith(accessKey: string): Record<string, string> {
  return {
    authorization: `AWS4-HMAC-SHA256 Credential=${accessKey}/, SignedHeaders=host, Signature=none`,
    "x-amz-date": new Date().toISOString(),
  };
}

/** Any web page or other user on this machine can reach a loopback port, but cannot read the home's access key. */
export function onlyWithKey(accessKeys: string[], listener: RequestListener): RequestListener {
  const hasKey = ({ headers }: IncomingMessage): boolean =>
    accessKeys.some((key) => headers.authorization?.includes(`Credential=${key}/`));
  return (request, response) => (hasKey(request) ? listener(request, response) : void response.writeHead(403).end());
}
