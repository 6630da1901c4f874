import { z } from "zod";
import { defineRoute } from "@/app/_lib/define-route";
import { placeInList } from "@/lib/use-cases/runs/place-in-list";

export const GET = defineRoute({
  summary: "A run's neighbours in the list that these filters give",
  useCase: placeInList,
  output: z.object({
    previous: z.int().nullable(),
    next: z.int().nullable(),
    position: z.int().nullable().describe("From 1. Null if the run does not match, or `total` is null."),
    total: z.int().nullable().describe("Null where the list is too long to count at once."),
  }),
});
