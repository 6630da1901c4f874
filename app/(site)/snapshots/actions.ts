"use server";

import { defineAction } from "@/app/_lib/define-action";
import { snapshotHref } from "@/components/shared/links";
import { addSnapshot } from "@/lib/use-cases/snapshots/add-snapshot";
import { removeSnapshot } from "@/lib/use-cases/snapshots/manage-snapshots";

export const addSnapshotAction = defineAction(addSnapshot, { redirectTo: ({ name }) => snapshotHref(name) });
export const removeSnapshotAction = defineAction(removeSnapshot, { redirectTo: () => "/pools" });
