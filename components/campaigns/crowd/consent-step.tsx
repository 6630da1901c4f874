"use client";

import { type ReactNode, useState } from "react";
import type { Action } from "@/components/shared/ui/action";
import { ActionButton } from "@/components/shared/ui/action-button";
import { Button } from "@/components/shared/ui/button";
import type { Entrance } from "@/lib/use-cases/campaigns/crowd/join";
import { GuidelinesText } from "../annotating/guidelines-text";
import { CodeHandover, Step } from "./step";

interface Props {
  entrance: Extract<Entrance, { step: "consent" }>;
  link: { id: string; token: string };
  join: Action;
}

/** Declining sends nothing to the server. */
export function ConsentStep({
  entrance: { name, version, text, ids, decline },
  link,
  join,
}: Props): ReactNode {
  const [declined, setDeclined] = useState(false);
  if (declined) {
    return (
      <Step title="You are not taking part">
        <p role="status">This study has stored nothing about you. Thank you for considering it.</p>
        {decline ? (
          <CodeHandover handover={decline} />
        ) : (
          ids.participant_id && <p>Please return or cancel the study on the site that invited you.</p>
        )}
        <Button autoFocus variant="quiet" className="self-start" onClick={() => setDeclined(false)}>
          Read it again
        </Button>
      </Step>
    );
  }
  return (
    <Step title={name}>
      <GuidelinesText text={text} />
      <div className="flex flex-wrap items-start gap-3 border-t pt-4">
        <ActionButton action={join} input={{ ...link, ...ids, consent_version: version }} variant="primary">
          I agree to take part
        </ActionButton>
        <Button onClick={() => setDeclined(true)}>I do not agree</Button>
      </div>
      <p className="text-muted text-xs">
        If you agree, {ids.participant_id && "your id is stored, and "}a cookie keeps your place in this
        browser. You can withdraw at any time.
      </p>
    </Step>
  );
}
