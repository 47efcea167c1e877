import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { createTools } from "../../shared/tools/client.ts";
import { TripError } from "../../shared/trip/errors.ts";
import { LIMITS } from "../../shared/trip/limits.ts";
import { counted } from "../../shared/trip/wording.ts";
import { withLaptop } from "../runtime/laptop.ts";

async function readNotes(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new TripError("invalid_request", `There is no file ${file}.`);
  if (found.size > LIMITS.bodyBytes)
    throw new TripError("limit_exceeded", `${file} is over the limit of 1 MiB. Split it.`);
  const bytes = await readFile(file);
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new TripError("invalid_request", `${file} is not UTF-8 text. Save it as plain text or Markdown.`, { cause });
  }
  if (text.trim()) return text;
  throw new TripError("invalid_request", `${file} is empty. To remove its notes, add --forget.`);
}

/** Notes whose file has since moved are forgotten by their bare name, which stands for all of that name. */
function pathOf(file: string): string | undefined {
  return file === basename(file) && !existsSync(file) ? undefined : resolve(file);
}

interface IngestOptions {
  city?: string;
  user?: string;
  shared?: boolean;
  forget?: boolean;
  online?: boolean;
}

/** Notes are known by their file's path and their city, so ingesting a file again replaces them. */
export async function ingest(files: string[], options: IngestOptions): Promise<void> {
  const { user: user_id, shared, forget } = options;
  const contents = await Promise.all(files.map((file) => (forget ? "" : readNotes(file))));
  await withLaptop(options, async () => {
    const tools = createTools();
    const city = options.city ? (await tools.call("city_resolve", { name: options.city })).city : undefined;
    for (const [index, file] of files.entries()) {
      const source = city ? `${basename(file)} (${city.name})` : basename(file);
      const note = { source, path: pathOf(file), content: contents[index] ?? "", city: city?.id, user_id, shared };
      const { passages, replaced } = await tools.call("kb_ingest", note);
      if (forget) console.log(`${source}: ${replaced ? "forgotten" : "no notes are kept from this path"}`);
      else console.log(`${source}: ${counted(passages, "passage")}${replaced ? ", in place of the earlier ones" : ""}`);
    }
  });
}
