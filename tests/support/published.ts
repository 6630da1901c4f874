import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "devalue";
import { RECEIVER } from "@/lib/core/snapshots/site";

/** The value in one of a site's `pages/` scripts. */
export const readPart = (folder, name) =>
  runInNewContext(readFileSync(join(folder, "pages", `${name}.js`), "utf8"), {
    [RECEIVER]: (_, text) => parse(text),
  });

/** The name and text of every file of a site, apart from its program. */
export const siteText = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && !entry.parentPath.endsWith("assets"))
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => `${path.slice(folder.length)}\n${readFileSync(path, "utf8")}`)
    .join("\n");
