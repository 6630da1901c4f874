"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useMemo } from "react";
import { type Call, callApi, queueClient } from "@/app/_lib/queue-client";
import { AnnotationScreen } from "@/components/campaigns/annotating/annotation-screen";
import type { QueueClient } from "@/components/campaigns/annotating/queue-client";
import { ParticipantSteps } from "@/components/campaigns/crowd/participant-steps";
import type { Action } from "@/components/shared/ui/action";
import type { Queue } from "@/lib/core/campaigns/annotating/assignment";
import type { Participation } from "@/lib/core/campaigns/crowd/crowd";
import { isAppError } from "@/lib/core/shared/errors";
import { pageMessage } from "@/lib/core/shared/problems";

const RETRY_MS = 500;
/** Long enough for the page to replace the screen. */
const REPLACED_MS = 30_000;

interface Props {
  participation: Participation;
  /** Null unless they are at work. */
  queue: Queue | null;
  participantKey: string;
}

export function ConnectedSteps({ participation, queue, participantKey: key }: Props): ReactNode {
  const { refresh } = useRouter();
  const campaignId = queue?.id;
  const call = useMemo(() => callWith(key, refresh), [key, refresh]);
  const client = useMemo(
    // A part of the key, so that what this browser keeps is no one else's.
    () => campaignId !== undefined && participantClient(campaignId, key.slice(-8), call, refresh),
    [campaignId, key, call, refresh],
  );
  const action =
    (method: string, path: string): Action =>
    async (input) => {
      try {
        const result = await call(method, path, input);
        refresh();
        return { ok: true, result };
      } catch (error) {
        if (!isAppError(error)) throw error;
        return { ok: false, error: { code: error.code, message: pageMessage(error) } };
      }
    };
  return (
    <ParticipantSteps
      participation={participation}
      answerSurvey={action("PUT", "participant/survey")}
      withdraw={action("POST", "participant/withdraw")}
    >
      {queue && client && <AnnotationScreen client={client} queue={queue} startAt={null} />}
    </ParticipantSteps>
  );
}

/** A refusal means that their part has ended or has moved to another browser, which the page will then say. */
function callWith(key: string, refresh: () => void): Call {
  return async <Result,>(method: string, path: string, body?: object): Promise<Result> => {
    try {
      return await callApi<Result>(method, path, body, key);
    } catch (error) {
      if (isAppError(error) && ["unauthenticated", "forbidden"].includes(error.code)) refresh();
      throw error;
    }
  };
}

/** Where an annotator would be told that nothing is left, a participant goes on to their code. */
function participantClient(campaignId: number, owner: string, call: Call, refresh: () => void): QueueClient {
  const client = queueClient(campaignId, owner, call);
  async function finish(): Promise<void> {
    const { step } = await call<Participation>("POST", "participant/finish");
    if (step !== "working") refresh();
    await new Promise((resolve) => setTimeout(resolve, step === "working" ? RETRY_MS : REPLACED_MS));
  }
  return {
    ...client,
    async next() {
      const next = await client.next();
      if (next) return next;
      await finish();
      // An item may have come free in between.
      return client.next();
    },
    async answer(id, answer) {
      const receipt = await client.answer(id, answer);
      return { ...receipt, next: receipt.next ?? undefined };
    },
    async queue() {
      const queue = await client.queue();
      if (queue.status !== "open") await finish();
      return queue;
    },
  };
}
