import { plural } from "@/lib/core/shared/format";
import { describeProblem, type FileProblem, type PassedOver } from "@/lib/formats/imports/sources/source";

/** A report stays readable, and small, however many lines are bad. */
const MAX_LISTED = 100;

/** The warnings or the refusals of an import. */
export class Notes {
  private readonly listed: string[] = [];
  private unlisted = 0;

  constructor(private readonly limit = MAX_LISTED) {}

  add(note: FileProblem | string): void {
    if (this.listed.length < this.limit)
      this.listed.push(typeof note === "string" ? note : describeProblem(note));
    else this.unlisted++;
  }

  addAll(other: Notes): void {
    for (const note of other.listed) this.add(note);
    this.unlisted += other.unlisted;
  }

  list(noun: string): string[] {
    return this.unlisted > 0
      ? [...this.listed, `… and ${plural(this.unlisted, `more ${noun}`)}`]
      : this.listed;
  }
}

/** A checkout has some hundreds of other files, and its `.git` or `node_modules` can have far more. */
const MAX_PASSED_OVER = 5000;

/** What a reader of the report looks for comes first: files that seem to be ours, then known kinds. `.git` comes last. */
export function listPassedOver(files: PassedOver[]): string[] {
  const notes = new Notes(MAX_PASSED_OVER);
  const place = ({ suspect, reason, hidden }: PassedOver): number =>
    suspect ? 0 : reason ? 1 : hidden ? 3 : 2;
  for (const { file, reason } of files.toSorted((a, b) => place(a) - place(b)))
    notes.add(reason ? `${file}: ${reason}` : file);
  return notes.list("file");
}
