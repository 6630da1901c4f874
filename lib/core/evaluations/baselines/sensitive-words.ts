import { fold } from "@/lib/core/shared/text/fold";

/** Beginnings of words, by topic. A stock list such as a mail filter has: it knows nothing of the recipient. */
const TOPICS = {
  health:
    "biops cancer chemo clinic dermatolog diagnos doctor fertility hiv hospital ivf medic mri oncolog pharmac pregnan prenatal prescription psychiatr rehab sober surgery therap",
  money: "bankrupt debt foreclos iban loan mortgage overdraft overdue payroll salary",
  law: "arrest attorney court custody divorce dui evict immigration lawsuit lawyer probation",
  work: "disciplinary grievance harass interview layoff misconduct redundanc resign severance terminat",
  credentials: "passcode passport passw secret ssn token",
  markings: "confidential personal private",
};

const SENSITIVE = new RegExp(`(?<![a-z])(?:${Object.values(TOPICS).join(" ").replaceAll(" ", "|")})`);

export function hasSensitiveWord(text: string): boolean {
  return SENSITIVE.test(fold(text).text);
}
