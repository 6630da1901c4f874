import { expect, test } from "vitest";
import { scenarioOf, workThrough } from "../../../support/campaigns";
import { seedCrowd } from "../../../support/crowd";
import { freshContext } from "../../../support/fresh-context";

test("people who come one after another are all linked by shared items, and give exactly the overlap", async () => {
  const context = await freshContext();
  const { id, join } = await seedCrowd(context, { campaign: { scenarios: 12, overlap: 3 }, quota: 4 });
  const sheets = [];
  for (let person = 0; person < 9; person++)
    sheets.push((await workThrough(await join(`synthetic-${person}`), id)).map(scenarioOf));

  const reached = new Set(sheets[0]);
  for (const scenario of reached)
    for (const other of sheets.filter((sheet) => sheet.includes(scenario)).flat()) reached.add(other);
  expect(reached.size).toBe(12);
  expect(sheets.flat().sort()).toEqual([...reached].flatMap((one) => [one, one, one]).sort());
});
