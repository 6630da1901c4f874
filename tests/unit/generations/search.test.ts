import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { grow, nextSearchStep } from "@/lib/core/generations/search";
import { select, ucb1 } from "@/lib/core/generations/select";
import { DEFAULT_SETTINGS } from "@/lib/core/generations/settings";
import { childrenOf, outline, plantTree } from "@/lib/core/generations/tree";
import { meanReward, noveltyOf, searchValue } from "@/lib/core/generations/value";

const settings = { ...DEFAULT_SETTINGS, expansions: 2 };

/** Grows a tree from `[parent, reward, secrets]`, where a reward of null is a dropped candidate. */
const treeOf = (...steps) =>
  steps.reduce(
    (tree, [parent, reward, secrets]) =>
      grow(
        tree,
        { parent, mode: "visual_co_location" },
        reward === null ? null : { reward, secrets },
        settings,
      ),
    plantTree({ secrets: ["seed"] }),
  );

describe("value", () => {
  test("reward is utility × severity, averaged", () => {
    const verdicts = [
      [true, 5],
      [true, 4],
      [false, 5],
    ].map(([utility, severity]) => ({ utility, severity }));
    expect(meanReward(verdicts)).toBe((5 + 4 + 0) / 3);
    expect(meanReward([])).toBeNull();
  });

  test.each([
    [5, 1, 1 + 0.5],
    [4, 0, 0.8],
    [3, 1, 0.6 - 2 * 0.2 + 0.5],
    [2, 1, 0.4 - 2 * 0.4 + 0.5],
    [1, 1, 0], // 0.2 - 2 × 0.6 + 0.5 is below zero
  ])("reward %d with novelty %d is worth %d", (reward, novelty, value) => {
    expect(searchValue(reward, novelty, settings)).toBeCloseTo(value, 12);
  });

  test("novelty is measured against the kept scenarios alone", () => {
    const tree = treeOf([0, 5, ["a", "b"]], [0, 1, ["x", "y"]], [1, 5, ["c", "d", "e"]]);
    expect(noveltyOf(["A", "c", "d"], tree)).toBe(1 - 2 / 4); // 1/4 with the first, 2/4 with the third
    expect(noveltyOf(["x", "y", "seed"], tree)).toBe(1);
  });

  test("a reward of exactly 4 is kept, and a novelty of exactly 0.5 is not", () => {
    const tree = treeOf(
      [0, 4, ["a"]],
      [0, 5, ["a", "b"]],
      [1, 11 / 3, ["c"]],
      [1, 4, ["a", "d", "e"]],
      [2, null],
    );
    expect(tree.map(({ fate }) => fate)).toEqual(["seed", "kept", "familiar", "weak", "kept", "dropped"]);
  });
});

test("a value is backed up through every ancestor, and through no sibling", () => {
  // Worth 1.5, then 0.6 - 0.4 + 0.5 = 0.7, then 0.8 + 0.5 × 0.5 = 1.05, then 0.
  const tree = treeOf([0, 5, ["a"]], [0, 3, ["b"]], [1, 4, ["a", "c"]], [3, null]);
  expect(tree.map(({ visits }) => visits)).toEqual([4, 3, 1, 2, 1]);
  expect(tree.map(({ total }) => total)).toEqual(
    [3.25, 2.55, 0.7, 1.05, 0].map((total) => expect.closeTo(total, 12)),
  );
  expect(outline(tree).map(({ index, depth }) => `${index}@${depth}`)).toEqual([
    "0@0",
    "1@1",
    "3@2",
    "4@3",
    "2@1",
  ]);
});

describe("selection", () => {
  test("a node is mutated until its expansions are used up", () => {
    expect(select(treeOf([0, 5, ["a"]]), settings)).toBe(0);
    expect(select(treeOf([0, 3, ["a"]], [0, 5, ["b"]]), settings)).toBe(2);
    expect(select(treeOf([0, 5, ["a"]], [0, 5, ["b"]]), settings)).toBe(1);
  });

  test("UCB1 leaves the better branch for the less visited one", () => {
    const tree = treeOf([0, 5, ["a"]], [0, 4, ["b"]], [1, 5, ["c"]]);
    expect(ucb1(tree[1], 3, 1.41)).toBeCloseTo(2.545, 3); // 3/2 + 1.41 × √(ln 3 / 2)
    expect(ucb1(tree[2], 3, 1.41)).toBeCloseTo(2.778, 3); // 1.3 + 1.41 × √(ln 3)
    expect(select(tree, settings)).toBe(2);
    expect(select(tree, { ...settings, exploration: 0 })).toBe(1);
  });

  test("dropped candidates and dead ends are passed over", () => {
    expect(
      select(treeOf([0, 5, ["a"]], [0, 0, ["b"]], [1, null], [1, null]), { ...settings, exploration: 0 }),
    ).toBe(2);
    expect(nextSearchStep(treeOf([0, null], [0, null]), "seed", settings)).toBeNull();
  });
});

function search(rewards, options, between = (tree) => tree) {
  let tree = plantTree({ secrets: [] });
  for (let step = nextSearchStep(tree, "seed", options); step; step = nextSearchStep(tree, "seed", options)) {
    const reward = rewards[step.node % rewards.length];
    tree = between(
      grow(tree, step, reward === null ? null : { reward, secrets: [`s${step.node % 5}`] }, options),
    );
  }
  return tree;
}

test("with the paper's settings, 28 candidates come from the seed and 7 from its children", () => {
  const tree = search([4, 5], DEFAULT_SETTINGS);
  expect([tree.length, childrenOf(tree, 0).length]).toEqual([36, 28]);
  expect(new Set(tree.slice(1).map(({ mode }) => mode)).size).toBe(3);
  expect(search([4, 5], { ...DEFAULT_SETTINGS, rngSeed: 2 })).not.toEqual(tree);
});

test("any search keeps its limits, adds up, and is the same when stored and read back at every step", () => {
  const rewards = fc.array(fc.option(fc.integer({ min: 0, max: 5 })), { minLength: 1 });
  const limits = fc.record({
    iterations: fc.nat(25),
    expansions: fc.integer({ min: 1, max: 4 }),
    rngSeed: fc.nat(),
  });
  fc.assert(
    fc.property(rewards, limits, (replies, chosen) => {
      const options = { ...DEFAULT_SETTINGS, ...chosen };
      const tree = search(replies, options);
      expect(search(replies, options, (grown) => JSON.parse(JSON.stringify(grown)))).toEqual(tree);
      expect(tree.length - 1).toBeLessThanOrEqual(options.iterations);
      for (const [index, node] of tree.entries()) {
        const children = childrenOf(tree, index);
        expect(children.length).toBeLessThanOrEqual(node.fate === "dropped" ? 0 : options.expansions);
        expect(node.visits).toBe(
          children.reduce((sum, child) => sum + tree[child].visits, index === 0 ? 0 : 1),
        );
      }
    }),
    { numRuns: 50 },
  );
});
