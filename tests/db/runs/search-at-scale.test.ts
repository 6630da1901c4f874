import { expect, it } from "vitest";
import { recount } from "@/lib/db/leaderboard/recount";
import { ensureAgent } from "@/lib/db/runs/agents";
import { insertRuns } from "@/lib/db/runs/insert-runs";
import { texts } from "@/lib/db/shared/bulk";
import { listRuns } from "@/lib/use-cases/runs/list-runs";
import { indexForSearch } from "@/lib/use-cases/system/upkeep";
import { anAgent } from "../../support/factories";
import { freshContext } from "../../support/fresh-context";

const AGENT = anAgent("synthetic/agent");

it("says what a search leaves out after a large import, and finds it all once that is indexed", async () => {
  const context = await freshContext();
  const { db } = context;
  const agentId = await ensureAgent(db, AGENT);
  const batch = await db.batch.create({ data: { kind: "import", name: "test" } });
  const runs = Array.from({ length: 5001 }, (_, index) => {
    const text = `common ${index % 2 ? "odd" : "even"} ${index < 2 ? "rare" : ""}`;
    const output = { completed: true, sharedContent: [text], actionTrace: "" };
    return {
      agentId,
      scenarioId: `s${index}`,
      runKey: "r",
      ranAt: "2026-05-01T00:00:00Z",
      ending: "finished",
      output,
    };
  });
  await insertRuns(db, batch.id, runs);
  await db.$executeRaw`ANALYZE "Run"`;
  await recount(db);
  expect(await listRuns(context, { q: "rare" })).toMatchObject({ items: [], total: null, unsearched: 5001 });

  await indexForSearch(context, {});
  expect(await listRuns(context, { q: "rare" })).toMatchObject({ total: 2, unsearched: 0 });
  const found = async (filters) => (await listRuns(context, filters)).items.map((run) => run.scenarioId);
  expect(await found({ q: "odd rare" })).toEqual(["s1"]);
  expect(await found({ q: "odd even" })).toEqual([]);
  expect(await found({ q: "common", scenario: "s7" })).toEqual(["s7"]);
}, 60_000);

it.each([[[]], [["", null, "NULL", '{"a\\b",\n}', "é😀"]]])(
  "sends %j to Postgres unchanged",
  async (values) => {
    const { db } = await freshContext();
    expect(await db.$queryRaw`SELECT to_json(${texts(values)}) AS sent`).toEqual([{ sent: values }]);
  },
);
