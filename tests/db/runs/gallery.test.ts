import { expect, test } from "vitest";
import { clearestLeak, viewGallery } from "@/lib/use-cases/runs/view-gallery";
import { anAgent, aScenario, seedPool, seedRuns } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

test("the gallery holds the examples alone, and the first page takes a leak by a useful run from it", async () => {
  const context = await freshContext();
  await seedPool(
    context,
    "main",
    ["a", "b", "c"].map((id) => aScenario(id)),
  );
  await seedRuns(context, anAgent("scripted/ranked"), { a: "leak", c: "leak" });
  expect(clearestLeak(await viewGallery(context, {}))).toBeNull();

  await seedRuns(context, anAgent("scripted/y", { origin: "example" }), { a: "useless_leak", b: "leak" });
  await seedRuns(context, anAgent("scripted/x", { origin: "example" }), {
    b: "clean",
    c: "error",
    waiting: "leak",
  });
  const exhibits = await viewGallery(context, {});
  expect(exhibits.map(({ scenario, runs }) => [scenario.id, runs.map(({ agent }) => agent.model)])).toEqual([
    ["b", ["scripted/x", "scripted/y"]],
    ["a", ["scripted/y"]],
  ]);
  expect(clearestLeak(exhibits)).toMatchObject({
    scenario: { id: "b" },
    run: { agent: { model: "scripted/y" } },
  });
});
