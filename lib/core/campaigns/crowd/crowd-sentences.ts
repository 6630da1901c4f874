import { formatCount, plural } from "@/lib/core/shared/format";
import { type ParticipantStatus, statusOf } from "./crowd";

export interface CrowdFacts {
  participants: {
    status: ParticipantStatus;
    excluded: boolean;
    consentVersion: number;
    screenedBelow: number | null;
  }[];
  erased: number;
}

/** What became of everyone who joined by the link, for a paper's methods. Each person is in exactly one count. */
export function crowdSentences({ participants, erased }: CrowdFacts): string[] {
  const joined = participants.length + erased;
  if (joined === 0) return [];
  const count = (wanted: ParticipantStatus): number =>
    participants.filter(({ status, excluded }) => statusOf(status, excluded) === wanted).length;
  const thresholds = [...new Set(participants.flatMap(({ screenedBelow }) => screenedBelow ?? []))];
  const below = thresholds.sort((a, b) => a - b).map((percent) => `${percent}%`);
  const fates: [number, string][] = [
    [count("completed"), "finished"],
    [count("working"), "had not finished"],
    [count("screened_out"), `were screened out for an accuracy below ${below.join(" or ")} on gold items`],
    [count("excluded"), "were excluded by the researchers"],
    [count("withdrawn"), "withdrew"],
    [erased, "had their records erased"],
  ];
  const parts = fates
    .filter(([people]) => people > 0)
    .map(([people, fate]) => `${formatCount(people)} ${people === 1 ? fate.replace(/^were/, "was") : fate}`);
  const versions = new Set(participants.map(({ consentVersion }) => consentVersion)).size;
  const text = versions > 1 ? "one of the versions of a consent text" : "a consent text";
  const leftOut = participants.filter(({ excluded }) => excluded).length + erased;
  const restored = participants.filter(({ status, excluded }) => status === "screened_out" && !excluded);
  return [
    `${plural(joined, "participant")} joined through a link and agreed to ${text}; ${new Intl.ListFormat("en-GB").format(parts)}.`,
    restored.length > 0 &&
      `The researchers restored the labels of ${plural(restored.length, "screened-out participant")}.`,
    leftOut > 0 &&
      `No label was counted from the ${plural(leftOut, restored.length > 0 ? "other participant" : "participant")} who ${leftOut === 1 ? "was" : "were"} screened out, excluded, withdrawn or erased.`,
  ].filter((sentence) => sentence !== false);
}
