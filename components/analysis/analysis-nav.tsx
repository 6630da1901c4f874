"use client";

import { usePathname, useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { href } from "../shared/links";
import { Segmented } from "../shared/ui/segmented";
import { Tabs } from "../shared/ui/tabs";
import type { AnsweredQuestion } from "./questions";

/** What stays the same from one view to the next. */
const SHARED = [
  "pool",
  "snapshot",
  "agent",
  "scorer",
  "track",
  "defense",
  "mode",
  "tag",
  "interval",
  "engaged",
  "rng_seed",
  "cohort",
  "source",
];

/** A tab for each question, and below it a switch between that question's views. */
export function AnalysisNav({ answered }: { answered: AnsweredQuestion[] }): ReactNode {
  const [path, search] = [usePathname(), useSearchParams()];
  const query = Object.fromEntries(SHARED.map((name) => [name, search.getAll(name)]));
  const questions = answered.map(({ topic, views }) => ({
    name: topic,
    views: views.filter((view) => view.path.startsWith("/analysis/")),
  }));
  const current = questions.find(({ views }) => views.some((view) => view.path === path));
  if (!current) return null;

  const tabs = questions.flatMap(({ name, views: [first] }) =>
    first ? [{ href: href(first.path, query), label: name, current: name === current.name }] : [],
  );
  return (
    <div className="-mt-2 flex flex-col gap-3 print:hidden">
      <Tabs
        label="Analysis"
        tabs={[{ href: href("/analysis", query), label: "Overview", current: false }, ...tabs]}
      />
      {current.views.length > 1 && (
        <Segmented
          label={current.name}
          options={current.views.map((view) => ({
            href: href(view.path, query),
            label: view.title,
            current: view.path === path,
          }))}
        />
      )}
    </div>
  );
}
