import { createInterface } from "node:readline";
import { Contact, type OnlineSwitch } from "../../functions/api/online-switch.ts";

export interface Terminal {
  input: NodeJS.ReadableStream;
  output: NodeJS.WritableStream;
}

export async function describeServices(laptop: OnlineSwitch): Promise<string> {
  const services = await laptop.services();
  const width = Math.max(...services.map(({ name }) => name.length));
  return [
    "Online, these services may be sent the towns, places and dates of your trips:",
    ...services.map(({ name, host }) => `  ${name.padEnd(width)}  ${host}`),
  ].join("\n");
}

/** Asks whether to go online, and does so on a yes. Anything else, Ctrl-C and Ctrl-D included, is a no. */
export async function askToGoOnline(laptop: OnlineSwitch, { input, output }: Terminal): Promise<boolean> {
  output.write(`\nThis trip needs a town that is not on this computer.\n${await describeServices(laptop)}\n`);
  const reader = createInterface({ input, output });
  const lines = reader[Symbol.asyncIterator]();
  let ended = false;
  reader.on("close", () => {
    ended = true;
  });
  const ask = async (question: string): Promise<string | undefined> => {
    reader.setPrompt(question);
    if (!ended) reader.prompt();
    return (await lines.next()).value?.trim();
  };
  try {
    const answer = (await ask("Go online? [y] this time, [a] always, [N] no: ")) ?? "";
    const remember = /^a(lways)?$/i.test(answer);
    if (!remember && !/^y(es)?$/i.test(answer)) return false;
    const contact = process.env.TRIP_CONTACT ? "" : await askContact(ask);
    if (contact === undefined) return false;
    laptop.set({ online: true, remember, contact });
    if (remember) output.write("Remembered. To undo it: trip-planner online off\n");
    return true;
  } finally {
    if (ended) output.write("\n");
    reader.close();
  }
}

async function askContact(ask: (question: string) => Promise<string | undefined>): Promise<string | undefined> {
  let contact = await ask("They answer faster when sent a contact. Your e-mail or web address (Enter for none): ");
  while (contact && !Contact.safeParse(contact).success) {
    contact = await ask("That is no e-mail or web address. Try again (Enter for none): ");
  }
  return contact;
}
