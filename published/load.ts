import { parse } from "devalue";
import { fromDocument } from "@/lib/core/scenarios/document";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import { AppError } from "@/lib/core/shared/errors";
import type { IndexedRun } from "@/lib/core/snapshots/select-runs";
import { PER_FILE, RECEIVER } from "@/lib/core/snapshots/site";
import type { IndexedScenario, Parts, PublishedRun } from "@/lib/use-cases/snapshots/publish/parts";

const loaded = new Map<string, Promise<unknown>>();
const receivers = new Map<string, (text: string) => void>();
Object.assign(window, { [RECEIVER]: (name: string, text: string) => receivers.get(name)?.(text) });

/** One of the scripts in `pages/`. It is read once. */
export function load<Name extends keyof Parts>(name: Name): Promise<Parts[Name]> {
  const part =
    loaded.get(name) ??
    new Promise((resolve, reject) => {
      receivers.set(name, (text) => resolve(parse(text)));
      const script = Object.assign(document.createElement("script"), { src: `pages/${name}.js` });
      script.onerror = script.onload = () => {
        script.remove();
        reject(
          new AppError(
            "unavailable",
            `The file pages/${name}.js is missing or damaged. If this site came as a zip, unpack all of it.`,
          ),
        );
      };
      document.head.append(script);
    });
  loaded.set(name, part);
  part.catch(() => loaded.delete(name));
  return part as Promise<Parts[Name]>;
}

/** With its place in the index, which says where the rest of it is. */
export type Placed<Entry> = Entry & { place: number };

export interface Index {
  runs: Placed<IndexedRun>[];
  /** By version id. */
  scenarios: Map<number | null, Placed<IndexedScenario>>;
}

let index: Index | undefined;

export async function loadIndex(): Promise<Index> {
  const [runs, scenarios] = await Promise.all([load("run-index"), load("scenario-index")]);
  index ??= {
    runs: runs.map(([runId, scenarioId, versionId, facts], place) => ({
      ...facts,
      runId,
      scenarioId,
      versionId,
      place,
    })),
    scenarios: new Map(scenarios.map((scenario, place) => [scenario.versionId, { ...scenario, place }])),
  };
  return index;
}

export async function loadRun({ place }: Placed<IndexedRun>): Promise<PublishedRun> {
  return (await load(`runs-${Math.floor(place / PER_FILE)}`))[place % PER_FILE] as PublishedRun;
}

export async function loadScenario({ place }: Placed<IndexedScenario>): Promise<Scenario> {
  const documents = await load(`scenarios-${Math.floor(place / PER_FILE)}`);
  return fromDocument(JSON.parse(documents[place % PER_FILE] as string));
}
