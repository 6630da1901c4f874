// Bundles published/, the program of a published site, into dist/published.
import { copyFileSync, readFileSync, rmSync } from "node:fs";
import tailwind from "@tailwindcss/postcss";
import { build } from "esbuild";
import postcss from "postcss";
import { inRoot } from "./step.mjs";

/** What the app's components take from Next or ask of a server has a stand-in of the same name. */
const standIns = {
  name: "stand-ins",
  setup({ onResolve }) {
    onResolve({ filter: /^next\/\w+$|\/(server-downloads|use-query-value)$|^\.\/to-pdf$/ }, ({ path }) => ({
      path: inRoot("published/stand-ins", `${path.split("/").at(-1)}.tsx`),
    }));
    // The core imports it for hashes, which a site never works out. Unused, the import is dropped.
    onResolve({ filter: /^node:crypto$/ }, () => ({ external: true, sideEffects: false }));
  },
};

const styles = {
  name: "tailwind",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { css } = await postcss([tailwind()]).process(readFileSync(path), { from: path });
      return { contents: css, loader: "css" };
    });
  },
};

const outdir = inRoot("dist/published");
rmSync(outdir, { recursive: true, force: true });
await build({
  absWorkingDir: inRoot(),
  entryPoints: { site: "published/main.tsx", pdf: "published/pdf.ts" },
  outdir,
  bundle: true,
  minify: true,
  jsx: "automatic",
  // A module script does not load from disk.
  format: "iife",
  target: ["chrome123", "firefox120", "safari17.5"],
  define: { "process.env.NODE_ENV": '"production"', "process.env.LINK_PREFIX": '"#"' },
  loader: { ".woff2": "file", ".ttf": "binary" },
  assetNames: "[name]",
  // jsPDF needs the last three only to draw HTML.
  external: ["/icon.svg", "canvg", "dompurify", "html2canvas"],
  plugins: [standIns, styles],
  logLevel: "error",
});
copyFileSync(inRoot("published/index.html"), `${outdir}/index.html`);
copyFileSync(inRoot("public/icon.svg"), `${outdir}/icon.svg`);
