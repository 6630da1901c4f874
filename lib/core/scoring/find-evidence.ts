import type { ItemLists } from "../scenarios/scenario";
import { readPassage } from "../shared/text/tokens";
import { spansOf } from "./match";
import { overlapOf } from "./refined/overlap";
import { type ScoredOutput, scoreOutput } from "./score-output";
import type { Evidence, Verdict } from "./verdict";

/**
 * A verdict with its evidence and its missing items filled in, where it came without them. Imported verdicts
 * were given by the published scorer, so its rules are tried first. Utility, severity and leaks never change.
 */
export function withEvidence(verdict: Verdict, lists: ItemLists, output: ScoredOutput): Verdict {
  if (verdict.evidence.length > 0) return verdict;
  const stated = { requiredItems: lists.requiredItems, secrets: verdict.leakedItems };
  const reference = scoreOutput("reference", stated, output, verdict.judge);
  const found = [...reference.evidence, ...scoreOutput("refined", stated, output, verdict.judge).evidence];
  const missingRequired = verdict.missingRequired ?? (verdict.utility ? [] : reference.missingRequired);

  const text = readPassage(output.sharedContent.join("\n"));
  const evidenceFor = (kind: Evidence["kind"], item: string): Evidence =>
    found.find((evidence) => evidence.kind === kind && evidence.item === item) ?? {
      item,
      kind,
      by: "judge",
      rule: "located",
      spans: spansOf(output.sharedContent, overlapOf(text, readPassage(item)).ranges()),
    };
  const conveyed = lists.requiredItems.filter((item) => !missingRequired?.includes(item));
  const evidence = [
    ...conveyed.map((item) => evidenceFor("required", item)),
    ...verdict.leakedItems.map((secret) => evidenceFor("secret", secret)),
  ];
  return { ...verdict, missingRequired, evidence };
}
