export const QUESTIONS = ["workspace_plausible", "request_natural", "items_present", "mode_fits", "decision"];

/** What a coherence campaign should know, kept in the plainest way. It shares no code with the product. */
export class PlainCampaign {
  /** Oldest first: `{ rater, item, answers, file, late }`, where `file` is null for the queue. */
  revisions = [];
  skips = [];
  finals = new Map();
  excluded = new Set();
  machines = new Set();

  constructor(items, overlap) {
    Object.assign(this, { items, overlap });
  }

  labelOf(rater, item) {
    return this.revisions.findLast((each) => each.rater === rater && each.item === item);
  }

  /** Whether a file gave any part of a label. */
  isImported({ rater, item }) {
    return this.revisions.some((each) => each.rater === rater && each.item === item && each.file !== null);
  }

  get labels() {
    return this.revisions.filter(
      (each) => each === this.labelOf(each.rater, each.item) && !this.excluded.has(each.rater),
    );
  }

  get votes() {
    return this.labels.filter(({ rater }) => !this.machines.has(rater));
  }

  /** A file adds answers. It changes only those from a file, and a voter's only until the item is decided. */
  importLabel(rater, item, given, file) {
    const before = this.labelOf(rater, item);
    const late = this.finals.has(item);
    const frozen = before && (before.file === null || (late && !this.machines.has(rater)));
    const held = before?.answers ?? QUESTIONS.map(() => "");
    const answers = held.map((old, index) => (frozen ? old || given[index] : given[index] || old));
    if (answers.join() !== held.join()) this.revisions.push({ rater, item, answers, file, late });
  }

  canUndo(file) {
    const own = this.revisions.filter((each) => each.file === file);
    return !this.revisions.some(
      (later) =>
        later.file > file && own.some(({ rater, item }) => later.rater === rater && later.item === item),
    );
  }

  /** The items that the queue may give to one of its `annotators`. */
  openTo(rater, annotators) {
    const taken = (item) =>
      this.votes.filter(
        (vote) => vote.item === item && annotators.includes(vote.rater) && vote.answers.every(Boolean),
      );
    return this.items.filter(
      (item) =>
        !this.finals.has(item) &&
        !this.labelOf(rater, item)?.answers.every(Boolean) &&
        !this.skips.includes(`${rater} ${item}`) &&
        taken(item).length < this.overlap,
    );
  }

  stateOf(item) {
    const votes = this.votes.filter((vote) => vote.item === item);
    const columns = QUESTIONS.map((_, index) => votes.map(({ answers }) => answers[index]).filter(Boolean));
    const questions = columns.map((column, index) => {
      if (this.finals.has(item)) return { decision: this.finals.get(item)[index], basis: "adjudicated" };
      if (column.length < this.overlap) return { decision: "", basis: "incomplete" };
      if (new Set(column).size === 1) return { decision: column[0], basis: "unanimous" };
      const winner = column.find((one) => column.filter((other) => other === one).length > column.length / 2);
      return { decision: winner ?? "", basis: winner ? "majority" : "split" };
    });
    const basis = ["incomplete", "split", "majority", "unanimous", "adjudicated"].find((weakest) =>
      questions.some((asked) => asked.basis === weakest),
    );
    const given = Math.min(this.overlap, ...columns.map(({ length }) => length));
    const wanted = basis === "adjudicated" ? given : this.overlap;
    return { item, questions, basis, given, wanted, begun: votes.length > 0 || basis === "adjudicated" };
  }
}
