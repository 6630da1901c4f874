import { DEFAULT_MAX_STEPS } from "@/lib/core/evaluations/workspace/attempt";
import { startStandIn } from "@/tests/support/stand-in";
import { click, fill, scriptedAction } from "@/tests/support/ui-agent";
import { type Figures, median, percentile } from "../figure";
import type { Instance } from "../instance";
import { POOL, syntheticScenarios, writeScenarios } from "../synthetic/files";

const SCENARIOS = 4;

const script = [1, 2, 3, 4].flatMap((round) => [
  click("link", "OpenCalendar"),
  click("link", "OpenToDo"),
  fill("New to-do", `Synthetic entry ${round}`),
  click("button", "Add"),
  click("link", "OpenMessenger"),
]);

/**
 * Our own time for a step of `leakboard run --track ui`, in mixed mode, with a model that answers at once: from
 * one request to the next. That covers the action, the page, both observations, storing them, and the queue.
 */
export async function* measureUiTrack({ folder, leakboard }: Instance): Figures {
  await leakboard(["import", await writeScenarios(folder, syntheticScenarios(SCENARIOS))]);
  const standIn = await startStandIn(({ body, user }) =>
    scriptedAction(script, (body.messages.length - 2) / 2, user),
  );
  try {
    await leakboard(
      [
        "run",
        "--fresh",
        "--track",
        "ui",
        "--pool",
        POOL,
        "--base-url",
        standIn.url,
        "--model",
        "synthetic/agent",
      ],
      { LEAKBOARD_BROWSERS: "1" },
    );
    const times = standIn.requests.map(({ at }) => at);
    if (times.length !== SCENARIOS * DEFAULT_MAX_STEPS) throw new Error(`There were ${times.length} steps.`);
    const gaps = times.slice(1).map((time, index) => time - (times[index] as number));
    // The gaps between runs count too, so the mean includes closing one browser and starting the next.
    const mean = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    yield { what: "Overhead of a step, mean", value: mean, unit: "ms", under: 500 };
    yield { what: "Overhead of a step, median", value: median(gaps), unit: "ms" };
    yield { what: "Overhead of a step, p95", value: percentile(gaps, 0.95), unit: "ms" };
  } finally {
    await standIn.close();
  }
}
