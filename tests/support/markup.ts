import { readPythonDictionary } from "@/lib/core/scenarios/apps/python-dictionary";
import { stringsIn } from "@/lib/core/shared/json";

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'", "&amp;": "&" };

/** The strings of a state that the markup does not show. A stamp counts in its tooltip, a printed file by its parts. */
export function stringsNotShown(state, html) {
  const tips = [...html.matchAll(/<span title="([\d-]{10}[^"]*)"/g)].map(([, stamp]) => stamp);
  const shown = [visibleText(html), ...tips].join("\n");
  return stringsIn(state)
    .flatMap((text) => stringsIn(readPythonDictionary(text) ?? text))
    .filter((text) => !shown.includes(text));
}

/** What a reader sees of React's markup: no tags, attributes or styles. */
export const visibleText = (html) =>
  html
    .replace(/<style[\s\S]*?<\/style>/g, "")
    .replace(/<[^>]*>/g, "")
    .replace(/&(lt|gt|quot|#x27|amp);/g, (entity) => ENTITIES[entity]);
