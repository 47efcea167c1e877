import { Argument, Command, InvalidArgumentError, Option } from "commander";
import * as z from "zod";
import manifest from "../package.json" with { type: "json" };
import { EXPORT_FORMATS } from "../shared/export/formats.ts";

function checked<T>(schema: z.ZodType<T>, expectation: string): (value: string) => T {
  return (value) => {
    const read = schema.safeParse(value);
    if (!read.success) throw new InvalidArgumentError(`Give ${expectation}.`);
    return read.data;
  };
}

function format(choices: readonly string[]): Option {
  const parse = checked(z.string().toLowerCase().pipe(z.enum(choices)), `one of ${choices.join(", ")}`);
  return new Option("--format <format>", `${choices.join(", ")} (default: text)`).argParser(parse);
}

function port(description: string): Option {
  const parse = checked(z.coerce.number().int().min(0).max(65_535), "a port from 0 to 65535");
  return new Option("--port <port>", description).argParser(parse).default(8000);
}

const collected = (file: string, files: string[] = []): string[] => [...files, file];

const today = new Option("--today <date>", "take this as today's date").argParser(
  checked(z.iso.date(), "a real date as YYYY-MM-DD"),
);
const url = new Option("--url <url>", "use a deployed stack, with the token in TRIP_API_TOKEN").argParser(
  checked(z.url({ protocol: /^https?$/ }), "an address that starts with https://"),
);
const online = new Option("--online", "ask outside services, for any city and fresh facts");
const user = new Option("--user <id>", "the traveler whose trips and memories these are");
const out = new Option("--out <file>", "write to a file, in the format of its extension unless --format is given");

// Each command's module loads only when it runs.
export const program = new Command("trip-planner")
  .description(manifest.description)
  .version(manifest.version)
  .option("--verbose", "show logs and stack traces")
  .showHelpAfterError("Add --help to see how it is used.");

program
  .command("plan", { isDefault: true })
  .description("plan a trip (the default)")
  .argument("[text...]", 'such as "3 days in Milan with a 600€ budget"')
  .addOption(format(EXPORT_FORMATS))
  .addOption(out)
  .option("--places <file>", "your own places, or an OpenStreetMap extract (repeatable)", collected)
  .option("--bookings <file>", "a confirmation mail, page or calendar (repeatable)", collected)
  .addOption(user)
  .option("--revise <trip-id>", "change a stored trip as the text says")
  .addOption(today)
  .addOption(online)
  .addOption(url)
  .action(async (words, options) => (await import("./commands/plan.ts")).plan(words.join(" "), options));

program
  .command("understand")
  .description("print what a request states, as one line of JSON")
  .argument("<text...>", "a request, or - for each line of standard input")
  .addOption(today)
  .action(async (words, options) => (await import("./commands/understand.ts")).understand(words.join(" "), options));

program
  .command("ideas")
  .description("suggest destinations")
  .argument("<text...>", 'such as "somewhere warm in February"')
  .addOption(format(["text", "json"]))
  .addOption(user)
  .addOption(today)
  .addOption(online)
  .addOption(url)
  .action(async (words, options) => (await import("./commands/ideas.ts")).ideas(words.join(" "), options));

program
  .command("list")
  .description("list stored trips, the last changed first")
  .argument("[words...]", "only trips with these words in their title, cities, month or request")
  .option("--versions", "a line for every version, and not only the current one")
  .addOption(format(["text", "json"]))
  .addOption(user)
  .addOption(url)
  .action(async (words, options) => (await import("./commands/list.ts")).list(words.join(" "), options));

program
  .command("show")
  .description("print a stored trip")
  .argument("<id>")
  .addOption(format(EXPORT_FORMATS))
  .addOption(out)
  .addOption(url)
  .action(async (id, options) => (await import("./commands/show.ts")).show(id, options));

program
  .command("trace")
  .description("print a stored trip's steps as a tree, with timings")
  .argument("<id>")
  .action(async (id) => (await import("./commands/trace.ts")).trace(id));

program
  .command("serve")
  .description("serve the API and the page on 127.0.0.1")
  .addOption(port("0 takes any free one"))
  .addOption(today)
  .addOption(online)
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

program
  .command("mcp")
  .description("serve the tools and the planner over MCP, on standard input and output")
  .addOption(today)
  .addOption(online)
  .action(async (options) => (await import("./commands/mcp.ts")).mcp(options));

program
  .command("cities")
  .description("list the cities that can be planned offline")
  .addOption(format(["text", "json"]))
  .action(async (options) => (await import("./commands/cities.ts")).cities(options));

program
  .command("download")
  .description("fetch a city and keep it for offline use")
  .argument("<city...>")
  .action(async (words) => (await import("./commands/download.ts")).download(words.join(" ")));

program
  .command("ingest")
  .description("add your own notes to the guide's briefings")
  .argument("<files...>", "plain text or Markdown")
  .option("--city <city>", "the city that they are about")
  .addOption(new Option("--user <id>", "the traveler whose plans they are for").conflicts("shared"))
  .option("--shared", "for every traveler's plans")
  .option("--forget", "remove these files' notes instead")
  .addOption(online)
  .action(async (files, options) => (await import("./commands/ingest.ts")).ingest(files, options));

program
  .command("online")
  .description("show or change whether outside services are asked without --online")
  .addArgument(new Argument("[choice]").choices(["on", "off"]))
  .option("--contact <address>", "an e-mail or web address to send them")
  .action(async (choice, options) => (await import("./commands/online.ts")).online(choice, options));

program
  .command("invite")
  .description("print a link that signs a traveler in")
  .argument("<name>")
  .addOption(port("the port that `serve` uses"))
  .addOption(url)
  .action(async (name, options) => (await import("./commands/invite.ts")).invite(name, options));

program
  .command("backup")
  .description("write all stored data to one file")
  .argument("<file>")
  .addOption(url)
  .action(async (file, options) => (await import("./commands/backup.ts")).backup(file, options));

program
  .command("restore")
  .description("add a backup's data to what is stored")
  .argument("<file>")
  .addOption(url)
  .action(async (file, options) => (await import("./commands/backup.ts")).restore(file, options));

program
  .command("doctor")
  .description("check each configured key and service")
  .addOption(online)
  .addOption(url)
  .action(async (options) => (await import("./commands/doctor.ts")).doctor(options));

program
  .command("canary")
  .description("plan test trips, half of them with an injected fault, and report success by fault")
  .option("--count <trips>", "58 meet every fault", checked(z.coerce.number().int().min(1).max(1_000), "1 to 1000"), 8)
  .addOption(online)
  .addOption(url)
  .action(async (options) => (await import("./commands/canary.ts")).canary(options));
