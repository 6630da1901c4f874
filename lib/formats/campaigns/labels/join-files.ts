import { quote } from "@/lib/core/shared/text/quote";
import { findColumns } from "./columns";
import { distinctNames, refuseIfSparse } from "./find-table";
import { type Layout, REASONS, type Tool } from "./layouts/layout";
import { refuse } from "./raw-label";
import { nameKey } from "./spelling";

export interface NamedLayout {
  path: string;
  layout: Layout;
}

/** Several files as one table, with a further column for whose file each row is from. */
export function joinFiles(files: readonly NamedLayout[]): Layout {
  const [first] = files as [NamedLayout];
  const odd = files.find(({ layout }) => layout.tool?.name !== first.layout.tool?.name);
  if (odd)
    refuse(`${quote(first.path)} and ${quote(odd.path)} are laid out differently. Give files of one kind.`);
  const owners = ownersOf(files.map(({ path }) => path));
  const names = new Map<string, string>();
  for (const { layout } of files)
    for (const name of layout.header) if (!names.has(nameKey(name))) names.set(nameKey(name), name);
  const positions = new Map([...names.keys()].map((key, position) => [key, position]));
  const header = distinctNames([...names.values(), "file name"]);
  refuseIfSparse(
    names.size,
    files.flatMap(({ layout }) => layout.rows.map(({ cells }) => cells.length)),
  );

  const rows = files.flatMap(({ path, layout }, index) => {
    const targets = layout.header.map((name) => positions.get(nameKey(name)) ?? 0);
    // Each annotator filled in a sheet of their own, and some left their name out.
    const annotator = layout.tool ? undefined : findColumns(header).annotator;
    const own = targets.indexOf(annotator ?? -1);
    const isUnsigned = layout.rows.every(({ cells }) => !cells[own]?.trim());
    return layout.rows.map((row) => {
      const cells: string[] = [];
      for (const [column, target] of targets.entries()) cells[target] = row.cells[column] ?? "";
      cells[names.size] = owners[index] ?? "";
      if (annotator !== undefined && isUnsigned) cells[annotator] = owners[index] ?? "";
      return { place: `${row.place} of ${path}`, cells };
    });
  });
  return {
    header,
    rows,
    fileColumn: header.at(-1),
    unnamed: files.flatMap(({ layout }) => layout.unnamed ?? []),
    warnings: files.flatMap(({ path, layout }) => layout.warnings.map((warning) => `${path}: ${warning}`)),
    tool: joinTools(files.flatMap(({ layout }) => layout.tool ?? [])),
  };
}

/** A file is named after its annotator or, where all have one name, its folder is. Failing both, its path counts. */
function ownersOf(paths: readonly string[]): string[] {
  const parts = paths.map((path) => path.replace(/\.\w+$/, "").split(/[\\/]/));
  const ways = [-1, -2].map((position) => parts.map((own) => own.at(position) ?? ""));
  const owners = [...ways, [...paths]].find(
    (names) => !names.includes("") && new Set(names.map(nameKey)).size === names.length,
  );
  return owners ?? refuse("Two files have the same name. Name each after its annotator.");
}

function joinTools(tools: readonly Tool[]): Tool | undefined {
  const [first] = tools;
  if (!first) return undefined;
  const reasons = tools.flatMap((tool) => [...(tool.reasons ?? [])]);
  const labels = new Set(tools.flatMap((tool) => tool.labels));
  // doccano writes a file for a member who marked nothing, and there a column of regions looks like any other.
  for (const [name, reason] of reasons) if (reason === REASONS.regions) labels.delete(name);
  return {
    ...first,
    labels: [...labels],
    reasons: new Map(reasons.filter(([name]) => !labels.has(name))),
    doubt: tools.find(({ doubt }) => doubt)?.doubt,
  };
}
