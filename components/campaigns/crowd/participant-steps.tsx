"use client";

import type { ReactNode } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { ActionForm } from "@/components/shared/ui/action-form";
import { AutoRefresh } from "@/components/shared/ui/auto-refresh";
import { Disclosure } from "@/components/shared/ui/disclosure";
import { Choice } from "@/components/shared/ui/fields";
import type { Participation } from "@/lib/core/campaigns/crowd/crowd";
import { GuidelinesText } from "../annotating/guidelines-text";
import { CodeHandover, Step } from "./step";

const MESSAGES = {
  paused: {
    title: "This study is paused",
    text: "Your answers are saved. This page goes on when the study does.",
  },
  completed: { title: "You have finished", text: "Thank you. Your answers are saved." },
  screened_out: {
    title: "Your part ends here",
    text: "Too many of your answers to the study's check items differed from the expected ones. Thank you for your time.",
  },
  excluded: {
    title: "The researchers have ended your part",
    text: "Ask them about payment, through the site or the address that invited you.",
  },
  withdrawn: {
    title: "You have withdrawn",
    text: "Your answers are left out of the results from now on. The researchers can see that you withdrew, and can erase all that is stored about you.",
  },
};

interface Props {
  participation: Participation;
  answerSurvey: Action;
  withdraw: Action;
  /** The annotator's screen, while there is work. */
  children: ReactNode;
}

/** All that someone sees once they have consented. */
export function ParticipantSteps({ participation, answerSurvey, withdraw, children }: Props): ReactNode {
  const { step, pseudonym, consent, survey, handover } = participation;
  return (
    <>
      {step === "working" && children}
      {step === "survey" && <SurveyStep survey={survey} answer={answerSurvey} />}
      {step !== "working" && step !== "survey" && (
        <Step title={MESSAGES[step].title}>
          <p role="status">{MESSAGES[step].text}</p>
          {handover && <CodeHandover handover={handover} />}
          {step === "paused" && <AutoRefresh seconds={15} />}
        </Step>
      )}
      <div key={step} className={step === "working" ? undefined : "mx-auto w-full max-w-2xl"}>
        <Disclosure
          summary={`You are ${pseudonym}. Your consent${step === "withdrawn" ? "" : ", and withdrawing"}`}
        >
          <div className="flex flex-col gap-3">
            <GuidelinesText text={consent} />
            {step !== "withdrawn" && (
              <ActionButton
                action={withdraw}
                variant="danger"
                confirm="Withdraw from this study? Your answers will be left out, you get no code, and you cannot go on."
              >
                Withdraw from the study
              </ActionButton>
            )}
          </div>
        </Disclosure>
      </div>
    </>
  );
}

function SurveyStep({ survey, answer }: Pick<Participation, "survey"> & { answer: Action }): ReactNode {
  return (
    <Step title="A little about you">
      <ActionForm action={(answers) => answer({ answers })} submit="Continue" className="gap-5">
        {survey.map(({ key, text, options }) => (
          <fieldset key={key} className="wrap-anywhere min-w-0">
            <legend className="mb-1 font-medium">{text}</legend>
            {options.map((option) => (
              <Choice key={option} type="radio" name={key} value={option} label={option} />
            ))}
            <Choice
              type="radio"
              name={key}
              value=""
              label="I would rather not answer"
              className="text-muted"
            />
          </fieldset>
        ))}
      </ActionForm>
    </Step>
  );
}
