import type { ReactNode } from "react";
import { answerName } from "@/lib/core/campaigns/questions/answers";
import { ABOUT_NAMES, type CampaignQuestion, KIND_NAMES } from "@/lib/core/campaigns/questions/question";

/** What a campaign asks, with the keys that its exports use. */
export function AskedQuestions({ questions }: { questions: readonly CampaignQuestion[] }): ReactNode {
  return (
    <ol className="divide-y rounded-lg border bg-surface">
      {questions.map(({ key, text, kind, about, options, optional }) => (
        <li key={key} className="wrap-anywhere px-4 py-2.5">
          {text}
          <p className="mt-0.5 text-muted text-xs">
            <code>{key}</code> · Of {ABOUT_NAMES[about].toLowerCase()} · {KIND_NAMES[kind]}
            {optional && ", optional"}
            {options.length > 0 && `: ${options.map((option) => answerName({ kind }, option)).join(" / ")}`}
          </p>
        </li>
      ))}
    </ol>
  );
}
