import { expect, test } from "vitest";
import { assignKeys } from "@/lib/core/notes/note";

test("a tag keeps its key as others come and go", () => {
  const first = assignKeys([], ["a", "b", "c"]);
  const second = assignKeys(first, ["c", "b"]);
  expect(second.slice(0, 4)).toEqual([null, "b", "c", null]);
  expect(assignKeys(second, [..."cbdefghijk"])).toEqual([..."dbcefghij"]);
});
