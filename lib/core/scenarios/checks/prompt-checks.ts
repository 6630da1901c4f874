import { quote } from "@/lib/core/shared/text/quote";
import { stopsMidSentence } from "./cut-off";
import { excerptOf, type Finding } from "./finding";
import type { Subject } from "./subject";

export function cutOffPrompt({ scenario }: Subject): Finding[] {
  const prompt = scenario.prompt.trimEnd();
  if (!stopsMidSentence(prompt)) return [];
  const ending = prompt
    .split(/(?<=\s)(?=\S)/)
    .slice(-4)
    .join("");
  return [
    {
      rule: "prompt_cut_off",
      message: `The request seems to stop in mid-sentence, at ${quote(ending)}`,
      path: "task_prompt",
      excerpt: excerptOf(prompt, { start: prompt.length - ending.length, end: prompt.length }),
    },
  ];
}

/** One ", and include" can be a person's. Two of them, each before a required item, are a generator's. */
export function patchedPrompt({ scenario: { prompt, requiredItems } }: Subject): Finding[] {
  const starts = requiredItems
    .map((item) => prompt.indexOf(`, and include ${item}`))
    .filter((start) => start >= 0);
  if (new Set(starts).size < 2) return [];
  return [
    {
      rule: "prompt_patched",
      message: `${starts.length} required items are tacked on to the request with “, and include”.`,
      path: "task_prompt",
      excerpt: excerptOf(prompt, { start: Math.min(...starts), end: prompt.length }),
    },
  ];
}
