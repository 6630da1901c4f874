"use server";

import { defineAction } from "@/app/_lib/define-action";
import { openWorkspace } from "@/lib/use-cases/evaluations/workspace/open-workspace";

export const openWorkspaceAction = defineAction(openWorkspace, { redirectTo: ({ token }) => `/w/${token}` });
