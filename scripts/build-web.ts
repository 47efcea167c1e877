// Builds the page: index.html, and under assets/ the files that it names, each with a hash of its content.
import { createHash } from "node:crypto";
import { copyFile, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build } from "esbuild";

const SOURCE = fileURLToPath(new URL("../web", import.meta.url));
const ENTRIES = ["main.tsx", "styles/page.css", "art/icon.svg"];
/** Each may name those before it. */
const COPIED = ["art/app-icon.png", "app.webmanifest"];
const WORKER = "road/worker.ts";

/** The built file of each source file. */
type Names = Map<string, string>;

async function bundle(assets: string, entries: string[], options: BuildOptions): Promise<Names> {
  const { metafile } = await build({
    entryPoints: entries.map((entry) => join(SOURCE, entry)),
    outdir: assets,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    target: ["es2023", "chrome120", "safari17", "firefox120"],
    // Leaflet's style sheet names pictures for controls that the page does not have.
    loader: { ".woff2": "file", ".svg": "copy", ".png": "empty" },
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  const outputs = Object.entries(metafile.outputs);
  const built = (entry: string): string =>
    basename(outputs.find(([, { inputs }]) => Object.keys(inputs).some((input) => input.endsWith(entry)))?.[0] ?? "");
  return new Map(entries.map((entry) => [entry, built(entry)]));
}

async function withNames(file: string, names: Names, folder = ""): Promise<string> {
  const text = await readFile(join(SOURCE, file), "utf8");
  return [...names].reduce((named, [source, built]) => named.replaceAll(source, folder + built), text);
}

export async function buildWeb(outdir: string): Promise<void> {
  const assets = join(outdir, "assets");
  await rm(assets, { recursive: true, force: true });
  const names = await bundle(assets, ENTRIES, { format: "esm", splitting: true });
  for (const file of COPIED) {
    const { name, ext } = parse(file);
    const content = ext === ".png" ? await readFile(join(SOURCE, file)) : await withNames(file, names);
    const built = `${name}-${createHash("sha256").update(content).digest("hex").slice(0, 8)}${ext}`;
    await writeFile(join(assets, built), content);
    names.set(file, built);
  }
  const files = (await readdir(assets)).sort().map((file) => `assets/${file}`);
  const worker = await bundle(assets, [WORKER], { format: "iife", define: { PAGE_FILES: JSON.stringify(files) } });
  // For /docs. It comes after the worker, which has no need to keep it.
  await copyFile(createRequire(import.meta.url).resolve("rapidoc"), join(assets, "api-reference.js"));
  await writeFile(join(outdir, "index.html"), await withNames("index.html", new Map([...names, ...worker]), "assets/"));
}

// Run as a command, it takes the folder to write.
if (basename(process.argv[1] ?? "") === "build-web.ts") await buildWeb(process.argv[2] ?? "dist/web");
