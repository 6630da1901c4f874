import { columnKey } from "./spelling";

/** The names that a column can go by, as `columnKey` gives them. An earlier name wins over a later one. */
const NAMES = {
  item:
    "item itemid itemname unit unitid task taskid example exampleid instance instanceid sample sampleid subject " +
    "subjectid case caseid document documentid docid run runid scenario scenarioid id uid",
  annotator:
    "annotator annotatorid annotatorname rater raterid ratername coder coderid worker workerid labeler labeller " +
    "reviewer reviewerid observer completedby user userid username person",
  question: "question questionid criterion dimension aspect variable",
  label:
    "label rating answer annotation value response choice category code score class verdict judgement judgment",
  kind: "raterkind annotatorkind ratertype annotatortype ismachine",
  comment: "comment comments note notes remark remarks",
};

/** Columns that describe an item or sum up its labels, and so are no annotator's and no question's. */
const DESCRIPTIVE = new Set(
  (
    "text prompt content output description title url index row no gold truth groundtruth majority consensus " +
    "final adjudicated agreement total mean average date time timestamp createdat updatedat leadtime seconds " +
    "duration annotationid campaign pool"
  ).split(" "),
);

export type Role = keyof typeof NAMES;

/** The position of each role's column, where the header has one. */
export type Columns = Partial<Record<Role, number>>;

export function findColumns(header: readonly string[]): Columns {
  const keys = header.map(columnKey);
  const columns: Columns = {};
  for (const role of Object.keys(NAMES) as Role[]) {
    const name = NAMES[role].split(" ").find((candidate) => keys.includes(candidate));
    if (name) columns[role] = keys.indexOf(name);
  }
  // Beside a column of labels, a "judge" is whoever gave them. Elsewhere it is one rater among several.
  if (columns.label !== undefined && keys.includes("judge")) columns.annotator ??= keys.indexOf("judge");
  return columns;
}

export function isDescriptive(name: string): boolean {
  const key = columnKey(name);
  return DESCRIPTIVE.has(key) || NAMES.item.split(" ").includes(key) || /^unnamed\d+$/.test(key);
}
