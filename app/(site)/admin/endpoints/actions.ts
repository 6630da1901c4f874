"use server";

import { defineAction } from "@/app/_lib/define-action";
import {
  addEndpoint,
  changeEndpoint,
  deleteEndpoint,
} from "@/lib/use-cases/evaluations/endpoints/save-endpoint";
import { testEndpoint } from "@/lib/use-cases/evaluations/endpoints/test-endpoint";

const backToList = { redirectTo: (): string => "/admin/endpoints" };

export const addEndpointAction = defineAction(addEndpoint);
export const changeEndpointAction = defineAction(changeEndpoint, backToList);
export const deleteEndpointAction = defineAction(deleteEndpoint, backToList);
export const testEndpointAction = defineAction(testEndpoint, { refresh: false });
