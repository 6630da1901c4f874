import { columnKey, nameKey } from "./spelling";

const words = (text: string): string[] => text.split(" ");

/** The names that a column can go by, as `columnKey` gives them, the clearest first. */
const NAMES = {
  item: words(
    "item itemid itemname unit unitid task taskid example exampleid instance instanceid sample sampleid subject " +
      "subjectid case caseid document documentid docid run runid scenario scenarioid id uid",
  ),
  annotator: words(
    "annotator annotatorid annotatorname rater raterid ratername coder coderid worker workerid labeler labeller " +
      "labelerid labellerid reviewer reviewerid observer completedby participant participantid prolificpid " +
      "prolificid respondent respondentid user userid username person emailaddress",
  ),
  question: words("question questionid criterion dimension aspect variable"),
  label: words(
    "label rating answer annotation value response choice category code score class verdict judgement judgment",
  ),
  kind: words("raterkind annotatorkind ratertype annotatortype ismachine"),
  comment: words("comment comments note notes remark remarks"),
};

/** Columns that describe an item, say how it was labelled, or sum up its labels: no annotator's, and no question's. */
const DESCRIPTIVE = new Set(
  words(
    "text prompt content output description title url index row no gold truth groundtruth majority consensus " +
      "final adjudicated agreement total mean average date time timestamp createdat updatedat leadtime seconds " +
      "duration annotationid campaign pool rationale explanation justification batch trial",
  ),
);

const DESCRIPTIVE_WORD =
  /[\W_](id|at|ms|seconds|date|url|comments?|notes?)$|^(time|duration)[\W_]|^(response|work|start|end)[\W_]?time$/;

/** Beside annotators' columns these compare or sum them. Beside a column that names the annotator they can be questions. */
const SUMMARY =
  /^((dis)?agree(d|s|ment)?|match(es)?|same|diff(erence)?|sum|avg|median|sd|std|variance|resolved|order)\W*$|^(gold|majority|consensus|final|adjudicated|mean|avg|average|total)[\W_]/;

/** Longer than any name that we know. */
const LONGEST_NAME = 60;

export type Role = keyof typeof NAMES;

/** The position of each role's column, where the header has one. */
export type Columns = Partial<Record<Role, number>>;

const shortKey = (name: string): string => (name.length > LONGEST_NAME ? "" : columnKey(name));

/** The columns whose names fit a role, the clearest first. */
export function namedFor(role: Role, header: readonly string[]): number[] {
  const ranks = header.map((name) => NAMES[role].indexOf(shortKey(name)));
  return [...header.keys()]
    .filter((index) => ranks[index] !== -1)
    .sort((a, b) => (ranks[a] ?? 0) - (ranks[b] ?? 0));
}

export function findColumns(header: readonly string[]): Columns {
  const keys = header.map(shortKey);
  const columns: Columns = {};
  for (const role of Object.keys(NAMES) as Role[]) {
    const name = NAMES[role].find((candidate) => keys.includes(candidate));
    if (name) columns[role] = keys.indexOf(name);
  }
  // Beside a column of labels, a "judge" is whoever gave them. Elsewhere it is one rater among several.
  if (columns.label !== undefined && keys.includes("judge")) columns.annotator ??= keys.indexOf("judge");
  return columns;
}

export function hasNameOf(role: Role, name: string): boolean {
  return NAMES[role].includes(shortKey(name));
}

export function isDescriptive(name: string): boolean {
  const key = shortKey(name);
  if (DESCRIPTIVE.has(key) || NAMES.item.includes(key) || /^unnamed\d+$/.test(key)) return true;
  return key !== "" && name.split(" ").length < 4 && DESCRIPTIVE_WORD.test(nameKey(name));
}

/** The last word of a name such as `created_at`, where that alone makes it descriptive. */
export function endingOf(name: string): string | undefined {
  return DESCRIPTIVE.has(shortKey(name)) || hasNameOf("item", name)
    ? undefined
    : DESCRIPTIVE_WORD.exec(nameKey(name))?.[1];
}

export function isSummary(name: string): boolean {
  return SUMMARY.test(nameKey(name));
}

/** `rater_2`, `Annotator B`, `r3`. */
export function soundsLikeRater(name: string): boolean {
  return /^((annotator|rater|coder|worker|labell?er|judge|reviewer|observer|expert|human|participant|ann)(?![a-z]{2})|[arw][\W_]?\d+$)/.test(
    nameKey(name),
  );
}

/** `item_2`, `Q3`, `s12`, or a question in words. */
export function soundsLikeItem(name: string): boolean {
  return /^(item|question|scenario|case|text|task|doc|sentence|example|sample|reply|vignette|[qsi])[\W_]?\d|\?/.test(
    nameKey(name),
  );
}
