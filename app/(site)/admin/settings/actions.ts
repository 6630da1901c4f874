"use server";

import { defineAction } from "@/app/_lib/define-action";
import { setPublicReading } from "@/lib/use-cases/system/public-reading";
import { rebuildTallies } from "@/lib/use-cases/system/upkeep";

export const setPublicReadingAction = defineAction(setPublicReading);
export const rebuildTalliesAction = defineAction(rebuildTallies);
