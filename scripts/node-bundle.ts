import { readFile } from "node:fs/promises";
import type { BuildOptions, Plugin } from "esbuild";

const withoutUnusedImports: Plugin = {
  name: "without-unused-imports",
  setup: (bundle) => {
    // The interpreter imports these to validate a definition and to call real Lambdas. It is asked for neither, and
    // they are slow to load.
    bundle.onResolve({ filter: /^(asl-validator|@aws-sdk\/)/ }, ({ path, importer }) =>
      importer.includes("aws-local-stepfunctions") ? { path, namespace: "unused" } : undefined,
    );
    // A package that passes zod around whole brings in its messages in fifty languages.
    bundle.onResolve({ filter: /\/locales\/index\.js$/ }, ({ path, importer }) =>
      /node_modules.zod/.test(importer) ? { path, namespace: "unused" } : undefined,
    );
    bundle.onLoad({ filter: /./, namespace: "unused" }, () => ({ contents: "module.exports = {};" }));
  },
};

/** V8 reads data several times faster as JSON than as source. */
const dataAsJson: Plugin = {
  name: "data-as-json",
  setup: (bundle) => {
    bundle.onLoad({ filter: /\.json$/ }, async ({ path, with: { type } }) => {
      if (type !== "json") return undefined;
      const json = JSON.stringify(JSON.parse(await readFile(path, "utf8")));
      return { contents: `export default /* @__PURE__ */ JSON.parse(${JSON.stringify(json)});` };
    });
  },
};

/** What the command line's bundle and the Lambdas' have in common. Splitting keeps a lazy import lazy. */
export const NODE_BUNDLE = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  mainFields: ["module", "main"],
  // Names are kept, so that a stack trace can be read with no source map.
  minifyWhitespace: true,
  minifySyntax: true,
  lineLimit: 200,
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  plugins: [withoutUnusedImports, dataAsJson],
  logLevel: "warning",
} satisfies BuildOptions;
