import { randomUUID } from "node:crypto";
import type { Campaign } from "@/lib/core/campaigns/campaign";
import { LEFT_EMPTY } from "@/lib/core/campaigns/questions/answers";
import { plural } from "@/lib/core/shared/format";
import { groupBy } from "@/lib/core/shared/group-by";
import { quote } from "@/lib/core/shared/text/quote";
import {
  type HeldLabel,
  insertOutsideLabels,
  type OutsideLabel,
  readHeldLabels,
} from "@/lib/db/campaigns/labels/outside-labels";
import { lockRaters, syncSlots } from "@/lib/db/campaigns/labels/sync-slots";
import { type Item, readItems } from "@/lib/db/campaigns/read-items";
import type { Db } from "@/lib/db/shared/client";
import { lockUntilCommit } from "@/lib/db/shared/locks";
import { storable } from "@/lib/db/shared/text";
import { detailsIn } from "@/lib/formats/campaigns/labels/export-columns";
import { type MatchedLabel, matchLabels } from "@/lib/formats/campaigns/labels/match-labels";
import { type RawLabel, refuse } from "@/lib/formats/campaigns/labels/raw-label";
import { columnKey, nameKey } from "@/lib/formats/campaigns/labels/spelling";
import { label as nameField } from "@/lib/use-cases/shared/fields";

export interface LabelReport {
  added: number;
  /** A label that differs from the one imported before. The old one stays as a revision. */
  updated: number;
  unchanged: number;
  warnings: string[];
}

interface Member {
  id: number;
  name: string;
  machine: boolean;
  excludedAt: Date | null;
}

interface Options {
  /** The file's name. */
  name: string;
  now: Date;
  skipUnknown: boolean;
}

/** Why a file cannot change a label that is there. */
const KEPT = {
  queue: "that would change what annotators answered in the queue. A file never changes their work",
  decided: "that would change answers to items that are already adjudicated",
  exposed: "that would change what someone answered before they saw the others' answers",
};

/** Whatever changes labels outside the queue takes this lock first. */
export async function lockLabels(tx: Db, campaignId: number): Promise<void> {
  await lockUntilCommit(tx, `labels of campaign ${campaignId}`);
  await lockRaters(tx, campaignId);
}

/** Adds a file's labels to a campaign, as an import that can be undone. Its id is null where nothing changed. */
export async function storeLabels(
  tx: Db,
  campaign: Campaign,
  labels: readonly RawLabel[],
  { name, now, skipUnknown }: Options,
): Promise<{ importId: number | null; report: LabelReport }> {
  await lockLabels(tx, campaign.id);
  const { matched, warnings } = fitLabels(labels, await readItems(tx, campaign.id), skipUnknown);
  const report: LabelReport = { added: 0, updated: 0, unchanged: 0, warnings };
  const members = await ensureMembers(tx, campaign.id, matched);
  const stored = await readHeldLabels(
    tx,
    [...members.values()].map(({ id }) => id),
  );
  const held = new Map(stored.map((label) => [`${label.memberId} ${label.itemId}`, label]));

  const revisions: OutsideLabel[] = [];
  const kept = { queue: 0, decided: 0, exposed: 0 };
  const adjudicated = await tx.campaignItem.findMany({
    where: { campaignId: campaign.id, adjudications: { some: {} } },
    select: { id: true },
  });
  const decided = new Set(adjudicated.map(({ id }) => id));
  for (const group of groupBy(matched, ({ item, source }) => `${item.id} ${source.annotator}`).values()) {
    const [{ item, source }] = group as [MatchedLabel<Item>];
    const member = members.get(source.annotator) as Member;
    const before = held.get(`${member.id} ${item.id}`);
    const differing = group.filter(({ index, option }) => before?.answers?.[index] !== option);
    report.unchanged += group.length - differing.length;
    const why = whyKept(before, decided.has(item.id) && !member.machine);
    const changes = why ? differing.filter(({ index }) => !before?.answers?.[index]) : differing;
    if (why) kept[why] += differing.length - changes.length;
    if (changes.length === 0) continue;
    for (const { index } of changes) report[before?.answers?.[index]?.trim() ? "updated" : "added"]++;
    const details = detailsIn(source);
    const comments = new Set(group.map(({ source }) => storable(source.comment).trim()).filter(Boolean));
    revisions.push({
      assignmentId: before?.assignmentId ?? randomUUID(),
      itemId: item.id,
      memberId: member.id,
      answers: item.questions.map(
        ({ definition }, index) =>
          answerTo(index, why ? changes : group) ||
          before?.answers?.[index] ||
          (definition.optional ? LEFT_EMPTY : ""),
      ),
      missedSecrets: [
        ...new Set([...(before?.missedSecrets ?? []), ...details.missed_secrets.map(storable)]),
      ],
      comment: [...comments].join("\n") || (before?.comment ?? ""),
      extra: source.extra,
      late: decided.has(item.id),
      guidelineVersion: details.guideline_version ?? campaign.guidelineVersion,
      labelledAt: details.labelled_at ?? now,
      seconds: details.seconds ?? null,
    });
  }
  for (const [why, count] of Object.entries(kept)) {
    if (count > 0)
      report.warnings.push(`Left out ${plural(count, "label")} ${KEPT[why as keyof typeof KEPT]}.`);
  }
  for (const member of members.values()) {
    if (member.excludedAt)
      report.warnings.push(`${quote(member.name)} is excluded, so those labels do not count.`);
  }
  if (revisions.length === 0) return { importId: null, report };

  const { id: importId } = await tx.labelImport.create({
    data: {
      campaignId: campaign.id,
      name: storable(name),
      labels: report.added + report.updated,
      createdAt: now,
    },
  });
  await insertOutsideLabels(tx, { campaignId: campaign.id, importId }, revisions);
  await syncSlots(tx, campaign.id);
  return { importId, report };
}

/** Each label with the question that it answers. It refuses a file that does not fit the campaign's items. */
export function fitLabels(
  labels: readonly RawLabel[],
  items: readonly Item[],
  skipUnknown: boolean,
): { matched: MatchedLabel<Item>[]; warnings: string[] } {
  const { matched, unknown } = matchLabels(
    labels.map((raw) => ({ ...raw, label: storable(raw.label) })),
    items,
  );
  return { matched, warnings: unknownItems(unknown, skipUnknown) };
}

function whyKept(before: HeldLabel | undefined, decided: boolean): keyof typeof KEPT | null {
  if (!before?.answers) return null;
  if (!before.imported) return "queue";
  if (decided) return "decided";
  return before.exposed ? "exposed" : null;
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
      refuse(
        `${quote(name)} is a person in this campaign. Mark them as a machine under Settings, or give the machine rater another name.`,
      );
    }
    const simulated = nameKey(source.detail?.(columnKey("rater_kind")) ?? "") === "simulated";
    if (known && !machine && !known.machine && simulated !== known.simulated) {
      refuse(
        `${quote(name)} is ${simulated ? "not " : ""}a simulated rater in this campaign. Use another name.`,
      );
    }
    members.set(
      name,
      known ?? (await tx.campaignMember.create({ data: { campaignId, name, machine, simulated } })),
    );
  }
  return members;
}
