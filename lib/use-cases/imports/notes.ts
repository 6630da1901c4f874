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

/** Files of a known kind come first, since they are what a reader of the report looks for. */
export function listPassedOver(files: PassedOver[]): string[] {
  const notes = new Notes(MAX_PASSED_OVER);
  for (const { file, reason } of files) if (reason) notes.add(`${file}: ${reason}`);
  for (const { file, reason } of files) if (!reason) notes.add(file);
  return notes.list("file");
}
