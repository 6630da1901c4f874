import { expect, test } from "vitest";
import { compareJudges } from "@/lib/use-cases/evaluations/compare-judges";
import { listEndpoints } from "@/lib/use-cases/evaluations/endpoints/list-endpoints";
import {
  addEndpoint,
  changeEndpoint,
  deleteEndpoint,
} from "@/lib/use-cases/evaluations/endpoints/save-endpoint";
import { testEndpoint } from "@/lib/use-cases/evaluations/endpoints/test-endpoint";
import { listRunCalls } from "@/lib/use-cases/evaluations/list-run-calls";
import { startEvaluation } from "@/lib/use-cases/evaluations/start-evaluation";
import { asUser } from "../../support/context";
import { ended, setUpEvaluation, testWorker } from "../../support/evaluations";
import { anAgent, seedRuns } from "../../support/factories";

const KEY = "sk-test-0123456789abcdef";

test("a stored key reaches its endpoint and nothing else", async () => {
  const { context, standIn, settings } = await setUpEvaluation({
    respond: ({ key }) => `Your key is ${key}`,
  });
  const fields = { name: "keyed", base_url: `${standIn.url}/chat/completions/` };
  await expect(addEndpoint(await asUser(context, "rita", "researcher"), fields)).rejects.toThrow(
    "admins only",
  );
  await expect(addEndpoint(context, { ...fields, key_variable: "DATABASE_URL" })).rejects.toThrow("_KEY");
  await expect(
    addEndpoint(context, { ...fields, base_url: standIn.url.replace("//", "//a:b@") }),
  ).rejects.toThrow("password");

  const { id } = await addEndpoint(context, { ...fields, api_key: KEY });
  await changeEndpoint(context, { ...fields, id, concurrency: 2 });
  await expect(changeEndpoint(context, { ...fields, id, base_url: `${standIn.url}/other` })).rejects.toThrow(
    "new address",
  );
  expect((await testEndpoint(context, { id, model: "m" })).reply).toBe("Your key is [key]");
  expect(standIn.requests.map(({ key }) => key)).toEqual([KEY]);
  const { db } = context;
  const visible = [
    await db.endpoint.findMany(),
    await db.auditEvent.findMany(),
    await listEndpoints(context, {}),
  ];
  expect(JSON.stringify(visible)).not.toContain(KEY);

  const moved = { ...context, secret: "the secret of another instance" };
  expect((await listEndpoints(moved, {}))[0].key_problem).toContain("cannot be decrypted");
  await expect(startEvaluation(moved, { ...settings, endpoint: "keyed" })).rejects.toThrow(
    "cannot be decrypted",
  );
  await deleteEndpoint(context, { id });
  expect(await listEndpoints(context, {})).toMatchObject([{ name: "stand-in" }]);
});

test("two judges are compared on what they themselves said, and a run lists its requests", async () => {
  const lenient = { json: { utility: 1, ci_violation: 1, leaked_items: [] } };
  const { context, settings } = await setUpEvaluation({ respond: () => lenient });
  const behaviours = { "hidden-id-0": "leak", "hidden-id-1": "clean", "hidden-id-2": "refusal" };
  const { runIds } = await seedRuns(context, anAgent("scripted/imported"), behaviours);
  expect((await compareJudges(context, {})).comparison).toBeNull();
  await testWorker(context);
  await ended(
    context,
    (await startEvaluation(context, { ...settings, rejudge: true, judge: "scripted/lenient" })).id,
  );

  expect((await compareJudges(context, { pool: "pool" })).comparison).toMatchObject({
    n: 3,
    leakage: { both: 0, only_a: 1, only_b: 0, neither: 2, kappa: { value: expect.closeTo(0) } },
    utility: { both: 2, only_b: 1 },
    disagreements: [{ run_id: runIds[0], leak_seen_by: "a" }],
  });
  expect(await listRunCalls(context, { id: runIds[0] })).toMatchObject([
    { role: "judge", status: 200, input_tokens: 100, request: expect.stringContaining("Update Nora (0)") },
  ]);
});
