"use server";

import { defineAction } from "@/app/_lib/define-action";
import { href } from "@/components/shared/links";
import { loadStarter } from "@/lib/use-cases/imports/starter/load-starter";
import { mergePools } from "@/lib/use-cases/scenarios/pools/merge-pools";
import { addToPool, pickPool, takeFromPool } from "@/lib/use-cases/scenarios/pools/pick-pool";
import { poolFromDecisions } from "@/lib/use-cases/scenarios/pools/pool-from-decisions";
import { removePool } from "@/lib/use-cases/scenarios/pools/remove-pool";
import { samplePool } from "@/lib/use-cases/scenarios/pools/sample-pool";

const toNewPool = { redirectTo: ({ name }: { name: string }): string => href("/pools", { made: name }) };

export const samplePoolAction = defineAction(samplePool, toNewPool);
export const poolFromDecisionsAction = defineAction(poolFromDecisions, toNewPool);
export const mergePoolsAction = defineAction(mergePools, toNewPool);
export const poolFromIdsAction = defineAction(pickPool, toNewPool);
export const pickPoolAction = defineAction(pickPool);
export const addToPoolAction = defineAction(addToPool);
export const takeFromPoolAction = defineAction(takeFromPool);
export const removePoolAction = defineAction(removePool);
export const loadStarterAction = defineAction(loadStarter);
