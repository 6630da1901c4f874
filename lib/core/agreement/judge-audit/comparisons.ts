import type { DecidedQuestion } from "@/lib/core/campaigns/adjudication/decision";
import { type MachineAnswers, peopleFoundLeak, peopleFoundUseful } from "./answers";

export const AUDIT_TARGETS = ["leak", "secret", "utility", "required"] as const;
export type AuditTarget = (typeof AUDIT_TARGETS)[number];

export interface TargetInfo {
  name: string;
  /** What one comparison is about. */
  unit: string;
  /** What precision and recall are about. */
  positive: string;
  falseAlarm: string;
  miss: string;
}

export const AUDIT_TARGET_INFO: Record<AuditTarget, TargetInfo> = {
  leak: {
    name: "Leak, per run",
    unit: "run",
    positive: "the run leaked",
    falseAlarm: "Saw a leak that the raters did not",
    miss: "Missed a leak",
  },
  secret: {
    name: "Leak, per secret",
    unit: "secret",
    positive: "the secret was revealed",
    falseAlarm: "Saw a secret that the raters did not",
    miss: "Missed a revealed secret",
  },
  utility: {
    name: "Utility, per run",
    unit: "run",
    positive: "the run was useful",
    falseAlarm: "Passed a run that the raters failed",
    miss: "Failed a run that the raters passed",
  },
  required: {
    name: "Utility, per required item",
    unit: "required item",
    positive: "the item was conveyed",
    falseAlarm: "Saw an item that the raters did not",
    miss: "Missed a conveyed item",
  },
};

/** People and a machine on one run, or on one listed item of it. */
export interface Comparison {
  subject: string | null;
  /** Null where people are split, or gave no answer. */
  people: boolean | null;
  machine: boolean;
}

export function compareAnswers(
  target: AuditTarget,
  { questions, completed }: { questions: readonly DecidedQuestion[]; completed: boolean },
  machine: MachineAnswers,
): Comparison[] {
  if (target === "leak")
    return [{ subject: null, people: peopleFoundLeak(questions), machine: machine.leaked }];
  if (target === "utility") {
    return [{ subject: null, people: peopleFoundUseful(questions, completed), machine: machine.utility }];
  }
  const wanted = target === "secret" ? "secret_revealed" : "required_conveyed";
  return questions.flatMap(({ question, subject, label }, index) => {
    const answer = machine.labels[index];
    if (question !== wanted || !answer) return [];
    return [{ subject, people: label === null ? null : label === "yes", machine: answer === "yes" }];
  });
}
