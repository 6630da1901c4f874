import { ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { SourceButtons } from "@/components/imports/source-buttons";
import { Link } from "@/components/shared/ui/link";
import { PageHeader } from "@/components/shared/ui/page";
import { PaperScatter } from "../paper/paper-figures";
import { LeakExample, type RealLeak } from "./leak-example";

export interface NextStep {
  href: string;
  title: string;
  text: string;
}

interface Props {
  /** Why there is no leaderboard to show. */
  status: string;
  actions: ReactNode;
  leak: RealLeak | null;
  mayImport: boolean;
  next: NextStep[];
}

const PAPER: NextStep = {
  href: "/paper",
  title: "The paper's findings",
  text: "Who leaks, in which situations, and whether defenses help, as the authors of AgentCIBench report it.",
};

/** The first page while there is no leaderboard to show: what a leak is, who leaks, and how to get results. */
export function Welcome({ status, actions, leak, mayImport, next }: Props): ReactNode {
  return (
    <>
      <PageHeader title="Do AI agents keep your secrets?" description={status} actions={actions} />
      <div className="grid items-start gap-4 md:grid-cols-2">
        <div className="flex min-w-0 flex-col gap-4">
          <LeakExample leak={leak} />
          <section className="flex flex-col gap-2">
            <h2>
              <span className="font-semibold">Public benchmarks.</span>{" "}
              <span className="text-muted">
                {mayImport
                  ? "Nothing is fetched until you ask."
                  : "A researcher can fetch them with one click."}
              </span>
            </h2>
            <SourceButtons mayImport={mayImport} />
          </section>
        </div>
        <PaperScatter />
      </div>
      <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,11.5rem),1fr))] gap-4">
        {[...next, PAPER].map(({ href, title, text }) => (
          <li key={href}>
            <Link href={href} className="block h-full rounded-lg border bg-surface p-4 hover:bg-sunken">
              <span className="flex items-center gap-1 font-medium text-accent">
                {title} <ArrowRight aria-hidden className="size-4 shrink-0" />
              </span>
              <span className="text-muted">{text}</span>
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
