// Builds src/ into built/. With --check, it changes nothing and fails if built/ is out of date.

import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { splitLanguages } from "./split-languages.js";

const HERE = dirname(fileURLToPath(import.meta.url));
const BUILT = join(HERE, "built");
const NOTICE = "@generated from clients/web/src by `./run build`. Do not edit.";

/** OBS 28 embeds Chromium 103. Safari 15.4 brought <dialog>, and Firefox 104 `findLast`. */
const BROWSERS = ["chrome103", "ios15.4", "safari15.4", "firefox104"];
const COPIED = ["manifest.webmanifest", "icon-192.png", "icon-512.png"];

const read = (path) => readFileSync(join(HERE, path), "utf8");
const nameOf = (path) => relative(BUILT, path).replaceAll("\\", "/");

/** Puts a plainer declaration before those that the oldest browsers drop, as esbuild does not. */
const cssFallbacks = {
  name: "css-fallbacks",
  setup: (bundler) =>
    bundler.onLoad({ filter: /\.css$/ }, ({ path }) => ({
      loader: "css",
      contents: readFileSync(path, "utf8")
        .replace(/(content: ".*") \/ "";/g, "$1; $&")
        .replace(/[\w-]+: [^;{]*\ddvh[^;{]*;/g, (each) => each.replaceAll("dvh", "vh") + each),
    })),
};

/** What belongs in built/, by name. */
const wanted = new Map();

/** Adds the bundles to `wanted`. Gives each entry point's file, and then the chunks it imports. */
async function bundle(entryPoints, options) {
  const { outputFiles, metafile } = await build({
    absWorkingDir: HERE,
    entryPoints,
    outbase: "src",
    outdir: BUILT,
    // A file under assets/ is named for its contents, so browsers may keep it for good.
    entryNames: "assets/[name]-[hash]",
    chunkNames: "assets/[name]-[hash]",
    bundle: true,
    // A hash covers the paths of its sources, which must not depend on where packages really lie.
    preserveSymlinks: true,
    target: BROWSERS,
    charset: "utf8",
    // Names are kept and lines are short, so that a stack trace from a browser can be read.
    minifySyntax: true,
    minifyWhitespace: true,
    lineLimit: 500,
    banner: { js: `// ${NOTICE}`, css: `/* ${NOTICE} */` },
    metafile: true,
    write: false,
    ...options,
  });
  for (const { path, text } of outputFiles) wanted.set(nameOf(path), text);
  const outputs = Object.entries(metafile.outputs);
  return entryPoints.map((entry) => {
    const [path, { imports }] = outputs.find(([, { entryPoint }]) => entryPoint === entry);
    const chunks = imports.filter(({ kind }) => kind === "import-statement");
    return [path, ...chunks.map((chunk) => chunk.path)].map((each) => nameOf(join(HERE, each)));
  });
}

const withNotice = (name) => read(`src/${name}`).replace(/<html|<svg/, `<!-- ${NOTICE} -->\n$&`);

/** A page that links to its built files. It names the chunks, so that all load at once. */
function page(name, [[script, ...chunks], [styles]]) {
  const link = (file) => posix.relative(posix.dirname(name), file);
  const preloads = chunks.map((chunk) => `<link rel="modulepreload" href="${link(chunk)}" />`);
  return withNotice(name)
    .replace('"style.css"', `"${link(styles)}"`)
    .replace('"main.js"></script>', [`"${link(script)}"></script>`, ...preloads].join("\n    "));
}

const table = await bundle(["src/main.tsx", "src/style.css"], {
  format: "esm",
  splitting: true,
  plugins: [splitLanguages(join(HERE, "src")), cssFallbacks],
});
const tablePage = page("index.html", table);
// The page holds its files' hashes, and they hold those of all that they may load.
const id = createHash("sha256").update(tablePage).digest("hex").slice(0, 16);
wanted.set("index.html", tablePage.replace('content="unbuilt"', `content="${id}"`));
wanted.set("build.json", `${JSON.stringify({ id })}\n`);

const overlay = await bundle(["src/overlay/main.tsx", "src/overlay/style.css"]);
wanted.set("overlay/index.html", page("overlay/index.html", overlay));

await bundle(["src/shell/worker.ts"], {
  entryNames: "[name]",
  define: { BUILD: JSON.stringify({ id, files: table.flat() }) },
});
// Browsers that installed release 0.2.0's worker look for updates at alerts/worker.js.
await bundle(["src/alerts/worker.ts"], { entryNames: "[dir]/[name]" });
// A restored tab may still have a released page, which asks for these. Reloading replaces it.
for (const folder of ["", "overlay/"]) {
  wanted.set(`${folder}main.js`, `// ${NOTICE}\nlocation.reload();\n`);
  wanted.set(`${folder}style.css`, `/* ${NOTICE} */\n`);
}

wanted.set("icon.svg", withNotice("icon.svg"));
for (const name of COPIED) wanted.set(name, readFileSync(join(HERE, "src/shell", name)));
wanted.set(
  "licenses.txt",
  `${NOTICE}\n\nThe scripts include Preact.\n\n${read("../../node_modules/preact/LICENSE")}`,
);

if (process.argv.includes("--check")) {
  const found = new Map(
    readdirSync(BUILT, { recursive: true })
      .map((name) => join(BUILT, name))
      .filter((path) => statSync(path).isFile())
      .map((path) => [nameOf(path), readFileSync(path)]),
  );
  const isCurrent = (name) =>
    wanted.has(name) && found.get(name)?.equals(Buffer.from(wanted.get(name)));
  const stale = [...new Set([...wanted.keys(), ...found.keys()])].filter((n) => !isCurrent(n));
  if (stale.length) {
    console.error(`Out of date in clients/web/built: ${stale.join(", ")}. Run ./run build.`);
    process.exitCode = 1;
  }
} else {
  rmSync(BUILT, { recursive: true, force: true });
  for (const [name, contents] of wanted) {
    mkdirSync(dirname(join(BUILT, name)), { recursive: true });
    writeFileSync(join(BUILT, name), contents);
  }
}
