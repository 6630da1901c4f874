import { z } from "zod";
import { LONGEST_TAG, NOTE_KINDS, type NoteFilters, spellTag, tagsIn } from "@/lib/core/notes/note";
import { invalidField } from "@/lib/core/shared/problems";
import { authorize } from "../shared/access";
import type { Context } from "../shared/context";
import { label } from "../shared/fields";

export const privateTag = label.overwrite(spellTag);

/** For the lists of runs and of scenarios, which call `authorizeNoteFilters`. */
export const noteFilters = z.object({
  private_tag: privateTag
    .optional()
    .describe("For researchers: a tag of theirs. A run also has its scenario's."),
  noted: z
    .enum(["any", "none", ...NOTE_KINDS])
    .optional()
    .describe("For researchers: only those with a note of their own, with none, or with one of this kind."),
});

/** Whoever could filter by a note could learn what it says. */
export async function authorizeNoteFilters(context: Context, filters: NoteFilters): Promise<void> {
  if (filters.private_tag !== undefined || filters.noted !== undefined)
    await authorize(context, "researcher");
}

/** The tags that were typed into a field. */
export function requireTags(field: string, text: string): string[] {
  const tags = tagsIn(text);
  if (tags.length === 0) throw invalidField(field, "must not be empty");
  if (tags.some((tag) => tag.length > LONGEST_TAG))
    throw invalidField(field, `a tag has at most ${LONGEST_TAG} characters. Write the rest as a comment.`);
  if (tags.some((tag) => /\p{Cc}/u.test(tag))) throw invalidField(field, "must not hold control characters");
  return tags;
}
