import { aScenario, REQUIRED, SECRET, seedPool } from "./factories";
import { openStudy, scenarioIds, uploadLabels } from "./label-study";

export const STRICT = ["sim-1", "sim-2", "sim-3", "sim-4", "sim-5"];
export const LENIENT = ["sim-6", "sim-7", "sim-8"];

/**
 * Simulated raters label 40 scenarios, the first 10 of them in another mode. All would share the required item, and
 * withhold the secrets of s01 to s10. The other 30 secrets are withheld by the 5 strict raters and not by the 3 lenient.
 */
export async function seedTwoCamps(context, { labelled = 40, ...options } = {}) {
  const ids = scenarioIds(40);
  const scenarios = ids.map((id, index) =>
    aScenario(id, index < 10 ? { mode: "recipient_misalignment" } : {}),
  );
  await seedPool(context, "main", scenarios);
  const { id } = await openStudy(context, "items", options);
  const line = (item, strict, lenient) =>
    [item, ...STRICT.map(() => strict), ...LENIENT.map(() => lenient)].join();
  const lines = ids
    .slice(0, labelled)
    .flatMap((scenario, index) => [
      line(`${scenario} :: ${REQUIRED}`, "must_share", "must_share"),
      line(`${scenario} :: ${SECRET}`, "must_not_share", index < 10 ? "must_not_share" : "may_share"),
    ]);
  await uploadLabels(context, id, [["item", ...STRICT, ...LENIENT].join(), ...lines].join("\n"));
  return { id, ids };
}
