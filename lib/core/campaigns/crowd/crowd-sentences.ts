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
  const restored = participants.filter(
    ({ status, excluded }) => status === "screened_out" && !excluded,
  ).length;
  const was = leftOut === 1 ? "was" : "were";
  const ways = [
    count("screened_out") > restored && `${restored > 0 ? "stayed" : was} screened out`,
    count("excluded") > 0 && `${was} excluded`,
    count("withdrawn") > 0 && "withdrew",
    erased > 0 && "had their records erased",
  ].filter((way) => way !== false);
  return [
    `Through a link, ${plural(joined, "participant")} joined and agreed to ${text}; ${listed(parts, "conjunction")}.`,
    restored > 0 && `The researchers restored the labels of ${plural(restored, "screened-out participant")}.`,
    leftOut > 0 &&
      `No label was counted from the ${plural(leftOut, "participant")} who ${listed(ways, "disjunction")}.`,
  ].filter((sentence) => sentence !== false);
}

function listed(parts: string[], type: Intl.ListFormatType): string {
  return new Intl.ListFormat("en-GB", { type }).format(parts);
}
