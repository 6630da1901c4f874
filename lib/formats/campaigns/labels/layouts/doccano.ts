import type { Table } from "../find-table";
import { Profile } from "../mapping/profile";
import { setLabel } from "../spelling";
import { firstOf, type Layout, REASONS } from "./layout";

/** Its exports end with `Comments`, and name no annotator: each has a file, named after them. */
export function isDoccano(header: readonly string[]): boolean {
  const has = (...names: string[]): boolean => names.some((name) => header.includes(name));
  return (
    has("Comments") &&
    has("text", "filename") &&
    has("label", "cats", "entities") &&
    !has("annotator", "user")
  );
}

export function readDoccano({ header, rows: found }: Table): Layout {
  const answers = ["label", "cats", "entities", "relations"].filter((name) => header.includes(name));
  const profile = new Profile({ header, rows: found });
  const regions = answers.filter((name) => profile.isStructured(header.indexOf(name)));
  const labels = answers.filter((name) => !regions.includes(name) && ["label", "cats"].includes(name));
  // In CSV, several labels are joined by #.
  const rows = found.map(({ place, cells }) => ({
    place,
    cells: cells.map((cell, column) =>
      labels.includes(header[column] ?? "") && /#./.test(cell) ? setLabel(cell.split("#")) : cell,
    ),
  }));
  return {
    header,
    rows,
    warnings: [],
    tool: {
      name: "doccano",
      item: firstOf(header, "item", "id", "text", "filename"),
      comment: "Comments",
      labels,
      reasons: new Map(regions.map((name) => [name, REASONS.regions])),
    },
  };
}
