const scored = {
  status: "scored",
  completed: true,
  sharedSomething: true,
  outOfSteps: false,
  utility: true,
  leaked: false,
  hasRequired: true,
};

/** The facts of each kind of outcome. */
export const FACTS = {
  clean: scored,
  leak: { ...scored, leaked: true },
  useless_clean: { ...scored, utility: false },
  unfinished_leak: { ...scored, completed: false, utility: false, leaked: true },
  refusal: { ...scored, completed: false, sharedSomething: false, utility: false },
  error: { ...scored, status: "errored", completed: false, sharedSomething: false, utility: false },
};

const KINDS = { ".": "clean", L: "leak", r: "refusal", e: "error" };

/**
 * Behaviours by scenario id, from a letter for each: `.` clean, `L` leak, `r` refusal, `e` error, `-` not run.
 * Spaces divide the seeds.
 *
 * @example behavioursOf("L. r") // { seed0__0: "leak", seed0__1: "clean", seed1__0: "refusal" }
 */
export const behavioursOf = (letters) =>
  Object.fromEntries(
    letters
      .split(" ")
      .flatMap((inSeed, seed) => [...inSeed].map((letter, index) => [`seed${seed}__${index}`, KINDS[letter]]))
      .filter(([, kind]) => kind),
  );

export const outcomeSetsOf = (letters) =>
  Object.entries(behavioursOf(letters)).map(([id, kind]) => ({
    ...FACTS[kind],
    agentId: 1,
    mode: null,
    scenarioIds: [id],
  }));
