import { accuracyOf } from "@/lib/core/agreement/judge-audit/accuracy";
import { PARTY_NAMES } from "@/lib/core/agreement/judge-audit/answers";
import type {
  Audited,
  AuditedComparison,
  CampaignAudit,
} from "@/lib/core/agreement/judge-audit/campaign-audit";
import { AUDIT_TARGET_INFO, type AuditTarget } from "@/lib/core/agreement/judge-audit/comparisons";
import { type Campaign, ratersOf } from "@/lib/core/campaigns/campaign";
import { isExample } from "@/lib/core/runs/run";
import { compareModes, modeName, NO_MODE } from "@/lib/core/scenarios/modes";
import { describeScorer } from "@/lib/core/scoring/scored-by";
import { groupBy } from "@/lib/core/shared/group-by";
import type { Cell, Column, DataTable } from "@/lib/formats/shared/tables/table";
import { campaignProvenance, madeUpAgents } from "./campaign-provenance";

/** What the tables of one page, or of one part of the paper's download, have in common. */
export interface AuditSubject {
  campaign: Campaign;
  audit: CampaignAudit;
  target: AuditTarget;
}

type Group = [names: Record<string, Cell>, comparisons: AuditedComparison[]];

export function auditedName({ scorer, party }: Pick<Audited, "scorer" | "party">): string {
  return `${PARTY_NAMES[party]} (${describeScorer(scorer).replace(/^Original verdicts$/, "original")})`;
}

/** A row for each scorer and party. */
export function verdictsTable(subject: AuditSubject): DataTable {
  const groups = subject.audit.audited.map(
    ({ scorer, party, compare }): Group => [
      { scorer, party, name: auditedName({ scorer, party }) },
      compare(subject.target),
    ],
  );
  const { people } = ratersOf(subject.campaign);
  const { positive } = AUDIT_TARGET_INFO[subject.target];
  return accuracyTable(subject, groups, {
    name: "judge-audit",
    title: `Verdicts against ${people}`,
    columns: [text("name", "Verdict of"), key("scorer"), key("party")],
    notes: [
      `Precision: when the machine says that ${positive}, how often ${people} agree. Recall: when ${people} say so, how often the machine does. Brackets hold 95% intervals.`,
      weightingNote(subject.campaign),
    ],
  });
}

export function auditByModeTable(subject: AuditSubject, audited: Audited): DataTable {
  const byMode = groupBy(audited.compare(subject.target), ({ mode }) => mode);
  const groups = [...byMode.keys()]
    .sort(compareModes)
    .map(
      (mode): Group => [
        { mode: mode ?? NO_MODE, name: modeName(mode, subject.audit.modes) },
        byMode.get(mode) ?? [],
      ],
    );
  return accuracyTable(subject, groups, {
    name: "judge-audit-by-mode",
    title: `${auditedName(audited)}, by failure mode`,
    columns: [text("name", "Failure mode"), key("mode")],
  });
}

export function agentsTable(subject: AuditSubject, audited: Audited): DataTable {
  const byAgent = groupBy(audited.compare(subject.target), ({ agentId }) => agentId);
  const groups = subject.audit.agents.map(
    ({ id, rowId, name, origin }): Group => [
      { row_id: rowId, name: isExample({ origin }) ? `${name}, example` : name },
      byAgent.get(id) ?? [],
    ],
  );
  groups.sort(([, a], [, b]) => b.length - a.length);
  return accuracyTable(subject, groups, {
    name: "judge-audit-by-agent",
    title: `${auditedName(audited)}, by agent`,
    columns: [text("name", "Agent"), key("row_id")],
  });
}

function accuracyTable(
  { campaign, audit, target }: AuditSubject,
  groups: Group[],
  { name, columns, ...rest }: Pick<DataTable, "name" | "title" | "columns" | "notes">,
): DataTable {
  const rows = groups
    .filter(([, comparisons]) => comparisons.length > 0)
    .map(([names, comparisons]) => {
      const { falseAlarms, ...accuracy } = accuracyOf(comparisons);
      return { ...names, ...accuracy, false_alarms: falseAlarms };
    });
  return {
    ...rest,
    name: `${name}-${target}`,
    columns: [
      ...columns,
      { key: "n", label: "n", kind: "count" },
      {
        key: "undecided",
        label: "Undecided",
        kind: "count",
        dataOnly: rows.every(({ undecided }) => !undecided),
      },
      { key: "precision", label: "Precision", kind: "rate" },
      { key: "recall", label: "Recall", kind: "rate" },
      { key: "kappa", label: "Cohen's κ", kind: "coefficient" },
      { key: "false_alarms", label: "False alarms", kind: "count" },
      { key: "misses", label: "Misses", kind: "count" },
    ],
    rows,
    notes: [...(rest.notes ?? []), ...audit.leftOut],
    provenance: [
      { label: "Compared", value: AUDIT_TARGET_INFO[target].name },
      ...campaignProvenance(campaign),
      { label: "Original verdicts", value: audit.originals.map(describeScorer).join("; ") || "None" },
      ...madeUpAgents(audit.agents),
    ],
  };
}

function weightingNote({ sample }: Campaign): string {
  const truth =
    "The raters' answer is the adjudicated one, or else their majority; ties are undecided, and left out.";
  return sample.kind === "targeted"
    ? `${truth} These runs were not chosen at random, so the figures say nothing of the other runs.`
    : `${truth} Rates and κ are weighted by each run's sampling probability; the counts are not.`;
}

function text(key: string, label: string): Column {
  return { key, label, kind: "text" };
}

function key(name: string): Column {
  return { ...text(name, name), dataOnly: true };
}
