import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { stringify } from "devalue";
import { RECEIVER } from "@/lib/core/snapshots/site";
import { packagePath } from "@/lib/package-root";
import type { OutputFile } from "../exports/write-files";

/** Everything that a site puts at the top of its folder. */
export const SITE_ENTRIES = ["index.html", "assets", "pages", "data"];

/** The site's program, styles and fonts, which are the same for every site. */
export async function* assetFiles(): AsyncGenerator<OutputFile> {
  const folder = process.env.LEAKBOARD_SITE_ASSETS ?? packagePath("dist", "published");
  for (const name of await readdir(/* turbopackIgnore: true */ folder)) {
    if (name.startsWith(".")) continue;
    const bytes = await readFile(join(/* turbopackIgnore: true */ folder, name));
    yield { path: name === "index.html" ? name : `assets/${name}`, chunks: [bytes] };
  }
}

/** A value as a script that hands it to the site's program. */
export function partFile(name: string, value: unknown): OutputFile {
  const call = `${RECEIVER}(${JSON.stringify(name)}, ${JSON.stringify(stringify(value))});\n`;
  return { path: `pages/${name}.js`, chunks: [call] };
}
