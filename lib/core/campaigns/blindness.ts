import type { Role } from "../accounts/roles";
import { plural } from "../shared/format";
import type { Task } from "./tasks";

/** One of a campaign's people is also in another campaign, on some of the same scenarios. */
export interface Crossing {
  annotator: string;
  campaign: string;
  task: Task;
  /** Whether that campaign can still hand them items. */
  active: boolean;
  /** How many of the shared scenarios they have been shown there. */
  seen: number;
}

export interface BlindnessFacts {
  task: Task;
  publicReading: boolean;
  people: { name: string; role: Role }[];
  crossings: Crossing[];
}

const HIDDEN: Record<Task, string> = {
  coherence: "the automatic checks' findings",
  items: "which list each item is on",
  verdicts: "the agents' names and verdicts",
  custom: "which list each item is on",
  custom_runs: "the agents' names and verdicts, and which list each item is on",
};

/** These show the very lists that the other tasks hide. */
const SHOWS_LISTS: readonly Task[] = ["coherence", "verdicts"];

/** The ways in which a campaign's people could learn what its task hides from them. */
export function blindnessWarnings({ task, publicReading, people, crossings }: BlindnessFacts): string[] {
  const readers = people.filter(({ role }) => role !== "annotator").map(({ name }) => name);
  return [
    publicReading && `Public reading is on, so anyone who signs out can look up ${HIDDEN[task]}.`,
    readers.length > 0 && `As a researcher or admin, ${listed(readers)} can look up ${HIDDEN[task]}.`,
    ...crossings.map((crossing) => crossingWarning(task, crossing)),
  ].filter((warning) => warning !== false);
}

function crossingWarning(
  task: Task,
  { annotator, campaign, task: other, active, seen }: Crossing,
): string | false {
  if (SHOWS_LISTS.includes(task) === SHOWS_LISTS.includes(other)) return false;
  if (SHOWS_LISTS.includes(task)) {
    return active && `This campaign shows ${annotator} lists that "${campaign}" hides from them.`;
  }
  if (seen > 0) {
    return `${annotator} has already seen the lists of ${plural(seen, "scenario")} from this campaign in "${campaign}".`;
  }
  return active && `${annotator} is also in "${campaign}", which shows the lists of the same scenarios.`;
}

function listed(names: string[]): string {
  return new Intl.ListFormat("en").format(names);
}
