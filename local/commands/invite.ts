import { inviteTraveler } from "../../functions/api/access/travelers.ts";
import { openBackend } from "../../functions/api/backend.ts";
import { tripsClient } from "../../shared/remote/trips-client.ts";
import { withLaptop } from "../runtime/laptop.ts";
import { LOOPBACK } from "../runtime/loopback.ts";
import { printable } from "../terminal/failure.ts";

export async function invite(name: string, { url, port }: { url?: string; port: number }): Promise<void> {
  const invitation = await (url
    ? tripsClient(url).invite(name)
    : withLaptop({}, () => inviteTraveler(openBackend(), name, `http://${LOOPBACK}:${port}`)));
  console.log(printable(invitation.url));
  const where = url ? "" : " It works on this computer, while `serve` runs.";
  console.error(printable(`Whoever has this link plans as ${invitation.user_id}. It is not shown again.${where}`));
}
