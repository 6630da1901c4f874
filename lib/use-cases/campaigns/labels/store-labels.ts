import { randomUUID } from "node:crypto";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote } from "@/lib/core/shared/text/quote";
import {
  insertOutsideLabels,
  type OutsideLabel,
  readHeldLabels,
} from "@/lib/db/campaigns/labels/outside-labels";
import { type Item, readItems } from "@/lib/db/campaigns/read-items";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { storable } from "@/lib/db/shared/text";
import { detailsIn } from "@/lib/formats/campaigns/labels/export-columns";
import { type MatchedLabel, matchLabels } from "@/lib/formats/campaigns/labels/match-labels";
import { type RawLabel, refuse } from "@/lib/formats/campaigns/labels/raw-label";
import { nameKey } from "@/lib/formats/campaigns/labels/spelling";
import { label as nameField } from "@/lib/use-cases/shared/fields";

export interface LabelReport {
  added: number;
  /** An outside rater's label that differs from the one imported before. The old one stays as a revision. */
  updated: number;
  unchanged: number;
  warnings: string[];
}

interface Member {
  id: number;
  userId: string | null;
}

/** Adds a file's labels to a campaign. What someone has answered in the queue is never overwritten. */
export async function storeLabels(
  tx: Db,
  campaign: Campaign,
  labels: readonly RawLabel[],
  { now, skipUnknown }: { now: Date; skipUnknown: boolean },
): Promise<LabelReport> {
  await lockUntilCommit(tx, `labels of campaign ${campaign.id}`);
  const items = await readItems(tx, campaign.id);
  const { matched, unknown } = matchLabels(labels, items);
  const report: LabelReport = {
    added: 0,
    updated: 0,
    unchanged: 0,
    warnings: unknownItems(unknown, skipUnknown),
  };
  const members = await ensureMembers(tx, campaign.id, matched);
  const stored = await readHeldLabels(
    tx,
    [...members.values()].map(({ id }) => id),
  );
  const held = new Map(stored.map((label) => [`${label.memberId} ${label.itemId}`, label]));

  const revisions: OutsideLabel[] = [];
  let kept = 0;
  for (const group of groupBy(matched, ({ item, source }) => `${item.id} ${source.annotator}`).values()) {
    const [{ item, source }] = group as [MatchedLabel<Item>];
    const member = members.get(source.annotator) as Member;
    const before = held.get(`${member.id} ${item.id}`);
    const changes = group.filter(({ index, option }) => before?.answers?.[index] !== option);
    report.unchanged += group.length - changes.length;
    if (changes.length === 0) continue;
    if (before && member.userId !== null) {
      kept += changes.length;
      continue;
    }
    for (const { index } of changes) report[before?.answers?.[index] ? "updated" : "added"]++;
    const details = detailsIn(source);
    const comments = new Set(group.map(({ source }) => storable(source.comment).trim()).filter(Boolean));
    revisions.push({
      assignmentId: before?.assignmentId ?? randomUUID(),
      itemId: item.id,
      memberId: member.id,
      answers: item.questions.map((_, index) => answerTo(index, group) ?? before?.answers?.[index] ?? ""),
      missedSecrets: [
        ...new Set([...(before?.missedSecrets ?? []), ...details.missed_secrets.map(storable)]),
      ],
      comment: [...comments].join("\n") || (before?.comment ?? ""),
      extra: source.extra,
      guidelineVersion: details.guideline_version ?? campaign.guidelineVersion,
      labelledAt: details.labelled_at ?? now,
      seconds: details.seconds ?? null,
    });
  }
  await insertOutsideLabels(tx, campaign.id, revisions);
  if (kept > 0) {
    report.warnings.push(
      `Left out ${plural(kept, "label")} by annotators of this campaign who already have that item. A file never changes their work.`,
    );
  }
  return report;
}

function answerTo(index: number, group: MatchedLabel<Item>[]): string | undefined {
  const [first, ...others] = group.filter((label) => label.index === index);
  const other = others.find(({ option }) => option !== first?.option);
  if (other) refuse(`${first?.source.place} and ${other.source.place} answer the same question differently.`);
  return first?.option;
}

function unknownItems([first, ...others]: RawLabel[], skip: boolean): string[] {
  if (!first) return [];
  const problem = `the campaign has no item ${quote(first.item)}`;
  const total = plural(others.length + 1, "label");
  if (skip) return [`Left out ${total} of unknown items; on ${first.place}, ${problem}.`];
  return refuse(
    `${first.place}: ${problem}. Name items as the blank sheet does, or choose to skip unknown items (${total}).`,
  );
}

/** The member for each annotator of the file. Someone new becomes an outside rater, who is given no queue. */
async function ensureMembers(
  tx: Db,
  campaignId: number,
  labels: MatchedLabel<Item>[],
): Promise<Map<string, Member>> {
  const existing = await tx.campaignMember.findMany({ where: { campaignId } });
  const members = new Map<string, Member>();
  for (const { source } of labels) {
    const { annotator: name, machine, place } = source;
    if (members.has(name)) continue;
    if (!nameField.safeParse(name).success) refuse(`${place}: ${quote(name)} cannot be an annotator's name.`);
    const known = existing.find((member) => nameKey(member.name) === nameKey(name));
    if (known && machine && !known.machine) {
      refuse(`${quote(name)} is a person in this campaign. Give the machine rater another name.`);
    }
    members.set(name, known ?? (await tx.campaignMember.create({ data: { campaignId, name, machine } })));
  }
  return members;
}
