import { plural } from "@/lib/core/shared/format";
import { describeProblem, type FileProblem } from "@/lib/formats/imports/sources/source";

/** A report stays readable, and small, however many lines are bad. */
const MAX_LISTED = 100;

/** The warnings or the refusals of an import. */
export class Notes {
  private readonly listed: string[] = [];
  private unlisted = 0;

  add(note: FileProblem | string): void {
    if (this.listed.length < MAX_LISTED)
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
