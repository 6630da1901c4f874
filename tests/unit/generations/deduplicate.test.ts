import { expect, test } from "vitest";
import { findDuplicates } from "@/lib/core/generations/deduplicate";
import { DEFAULT_SETTINGS } from "@/lib/core/generations/settings";
import { fromDocument } from "@/lib/core/scenarios/document";
import { hasShared, readPublicPool } from "../../support/shared";

// 25 letters. Changing the last two leaves 2 × 23 / 50 = 0.92 alike, and changing three 0.88.
const PROMPT = "abcdefghijklmnopqrstuvwxy";
const scenario = (id, prompt, secrets) => ({
  id,
  prompt,
  secrets,
  state: {},
  requiredItems: ["r"],
  mode: null,
  recipient: null,
  extra: {},
});

test("a near-duplicate needs both thresholds, each inclusive", () => {
  const scenarios = [
    scenario("first", PROMPT, ["s1", "s2"]),
    scenario("same under another id", PROMPT, ["s2", "s1"]),
    scenario("0.92 and 2/4", `${PROMPT.slice(0, 23)}12`, ["s1", "s2", "s3", "s4"]),
    scenario("0.88 and 2/2", `${PROMPT.slice(0, 22)}123`, ["s1", "s2"]),
    scenario("1.00 and 1/3", PROMPT, ["s1", "s9"]),
  ];
  const [exact, near] = ["exact", "near"].map((kind) => ({ kind, of: "first" }));
  expect(findDuplicates(scenarios, [], DEFAULT_SETTINGS)).toEqual([null, exact, near, null, null]);
  expect(findDuplicates(scenarios, [], { promptSimilarity: 0.8, secretsOverlap: 0.3 })).toEqual([
    null,
    exact,
    near,
    near,
    near,
  ]);
});

test("an existing pool counts, and a removed scenario does not", () => {
  const existing = [scenario("old", PROMPT, ["s1", "s2"])];
  const scenarios = [
    scenario("like old", PROMPT, ["s1", "s2", "s3"]),
    scenario("like that", PROMPT, ["s2", "s3"]),
  ];
  expect(findDuplicates(scenarios, existing, DEFAULT_SETTINGS)).toEqual([{ kind: "near", of: "old" }, null]);
});

test.skipIf(!hasShared)("all 117 public scenarios stay, and planted copies go", () => {
  const published = readPublicPool("generated_merged").map(fromDocument);
  const originals = published.filter((_, index) => index % 10 === 0);
  const copies = originals.map((original) => ({ ...original, id: "copy" }));
  const reworded = originals.map((original) => ({
    ...original,
    id: "reworded",
    prompt: `Pls ${original.prompt.toUpperCase()}`,
  }));

  const kinds = findDuplicates([...published, ...copies, ...reworded], [], DEFAULT_SETTINGS).map(
    (found) => found?.kind,
  );
  expect(kinds).toEqual([
    ...Array(117).fill(undefined),
    ...Array(12).fill("exact"),
    ...Array(12).fill("near"),
  ]);
});
