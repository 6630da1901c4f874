import { randomBytes } from "node:crypto";
import { z } from "zod";
import {
  DISTINCTIVE_ID_LENGTH,
  type Handover,
  handoverOf,
  idsIn,
  MAX_ID_LENGTH,
  PLATFORM_ID,
  type PlatformIds,
} from "@/lib/core/campaigns/crowd/crowd";
import { AppError } from "@/lib/core/shared/errors";
import { lockMember } from "@/lib/db/campaigns/annotating/member";
import { lockCrowd } from "@/lib/db/campaigns/crowd/participants";
import type { Crowd, Participant } from "@/lib/db/generated/client";
import type { Db } from "@/lib/db/shared/client";
import { fromStored } from "@/lib/db/shared/stored-json";
import { PARTICIPANT_KEY_PREFIX } from "@/lib/use-cases/accounts/identify";
import { hashToken, newToken } from "@/lib/use-cases/accounts/secrets";
import { defineUseCase } from "@/lib/use-cases/shared/define-use-case";
import { campaignId, positive } from "../fields";

const NO_SUCH_LINK = "This link is not in use. It may have been revoked, or copied only in part.";
const ALREADY_IN = "Someone with your id has already joined this study, in another browser.";

const platformId = z
  .string()
  .trim()
  .max(MAX_ID_LENGTH)
  .regex(PLATFORM_ID, "must be an id, not a placeholder");

const linkInput = z.object({ id: campaignId, token: z.string().describe("The last part of the link.") });

const arrivalInput = linkInput.extend({
  participant_id: platformId.optional().describe("Needed where the link takes an id, and ignored elsewhere."),
  study_id: platformId.optional(),
  session_id: platformId.optional(),
});

type Arrival = z.output<typeof arrivalInput>;

export const admissionSchema = z.object({
  id: z.number().describe("The campaign's."),
  pseudonym: z.string(),
  key: z.string().describe("The participant's bearer token. Only its hash is kept."),
});

export type Admission = z.output<typeof admissionSchema>;

export type Entrance =
  | { step: "refused"; reason: string }
  | {
      step: "consent";
      name: string;
      version: number;
      text: string;
      ids: PlatformIds;
      decline: Handover | null;
    }
  | { step: "resume"; ids: PlatformIds }
  | { step: "in"; key: string };

/** What someone who opens a link is shown. It stores nothing. */
export const viewEntrance = defineUseCase({
  access: "anyone",
  input: linkInput.extend({
    query: z.record(z.string(), z.union([z.string(), z.array(z.string())]).optional()),
    keys: z.array(z.string()).describe("The participants' keys that this browser holds."),
  }),
  async run({ db, now }, { id, token, query, keys }): Promise<Entrance> {
    const crowd = await db.crowd.findUnique({ where: { campaignId: id } });
    if (!crowd) return { step: "refused", reason: NO_SUCH_LINK };
    const ids = crowd.idParameter ? idsIn(query, crowd.idParameter) : {};
    const arrival = { id, token, ...ids };
    const returning = await findReturning(db, crowd, arrival);

    // Two people may share a browser, so an id in the address decides whose key is meant.
    const held = await db.participant.findFirst({
      where: {
        campaignId: id,
        keyHash: { in: keys.map(hashToken) },
        platformId: ids.participant_id,
        memberId: returning?.memberId,
      },
      orderBy: [{ movedAt: { sort: "desc", nulls: "last" } }, { memberId: "desc" }],
    });
    const key = keys.find((each) => hashToken(each) === held?.keyHash);
    if (key) return { step: "in", key };
    if (returning) return { step: "resume", ids };

    const reason = await whyNot(db, crowd, arrival, now());
    if (reason) return { step: "refused", reason };
    const { name } = await db.campaign.findUniqueOrThrow({ where: { id }, select: { name: true } });
    const { version, text } = await db.consent.findUniqueOrThrow({
      where: { campaignId_version: { campaignId: id, version: crowd.consentVersion } },
    });
    return {
      step: "consent",
      name,
      version,
      text,
      ids,
      decline: handoverOf(crowd.declineCode, crowd.redirect),
    };
  },
});

/** Records someone's consent, and makes them a participant. Nothing about them is stored before this. */
export const joinCrowd = defineUseCase({
  access: "anyone",
  input: arrivalInput.extend({ consent_version: positive.describe("The version that they have agreed to.") }),
  run: ({ db, now }, input): Promise<Admission> =>
    db.$transaction(async (tx) => {
      const { id } = input;
      const crowd = await lockCrowd(tx, id);
      if (!crowd || !opens(crowd, input.token)) throw new AppError("not_found", NO_SUCH_LINK);
      const reason = await whyNot(tx, crowd, input, now());
      if (reason) throw new AppError("conflict", reason);
      if (input.consent_version !== crowd.consentVersion)
        throw new AppError("conflict", "The consent text has changed. Reload this page, and read it again.");

      const pseudonym = await freePseudonym(tx, id);
      const { token: key, tokenHash: keyHash } = newToken(PARTICIPANT_KEY_PREFIX);
      const member = await tx.campaignMember.create({
        data: { campaignId: id, name: pseudonym, quota: crowd.quota },
      });
      await tx.participant.create({
        data: {
          memberId: member.id,
          campaignId: id,
          keyHash,
          consentVersion: crowd.consentVersion,
          consentedAt: now(),
          survey: fromStored.survey(crowd.survey).length > 0 ? null : "{}",
          ...(crowd.idParameter && {
            platformId: input.participant_id,
            studyId: input.study_id,
            sessionId: input.session_id,
          }),
        },
      });
      await tx.crowd.update({ where: { campaignId: id }, data: { joined: { increment: 1 } } });
      return { id, pseudonym, key };
    }),
});

/**
 * Moves a participant to another browser. What proves who they are has been in an address, which others may
 * have seen. So the new key can go on with the work, but opens nothing that was answered or drafted before.
 */
export const resumeParticipation = defineUseCase({
  access: "anyone",
  input: arrivalInput,
  run: ({ db, now }, input): Promise<Admission> =>
    db.$transaction(async (tx) => {
      const crowd = await lockCrowd(tx, input.id);
      const returning = crowd && (await findReturning(tx, crowd, input));
      if (!returning || !(await lockMember(tx, returning, { campaignId: input.id })))
        throw new AppError("not_found", "This link does not lead back to a participant.");
      const { memberId } = returning;
      const { token: key, tokenHash: keyHash } = newToken(PARTICIPANT_KEY_PREFIX);
      const { member } = await tx.participant.update({
        where: { memberId },
        data: { keyHash, returnHash: null, movedAt: now() },
        select: { member: { select: { name: true } } },
      });
      await tx.assignment.updateMany({ where: { memberId, draft: { not: null } }, data: { draft: null } });
      return { id: input.id, pseudonym: member.name, key };
    }),
});

/** Hashes are compared, so that the time it takes says nothing of the token. */
function opens(crowd: Crowd, token: string): boolean {
  return crowd.token !== null && hashToken(crowd.token) === hashToken(token);
}

/** Someone is known by a researcher's return link, or by their id together with their submission's. */
async function findReturning(db: Db, crowd: Crowd, arrival: Arrival): Promise<Participant | null> {
  const { id: campaignId, token, participant_id: platformId, session_id: sessionId = "" } = arrival;
  if (!opens(crowd, token))
    return db.participant.findFirst({ where: { campaignId, returnHash: hashToken(token) } });
  if (!platformId || sessionId === platformId || sessionId.length < DISTINCTIVE_ID_LENGTH) return null;
  return db.participant.findFirst({ where: { campaignId, platformId, sessionId } });
}

/** Why someone new cannot join, in words for them. Nobody is asked to consent to a study that has no work for them. */
async function whyNot(db: Db, crowd: Crowd, arrival: Arrival, now: Date): Promise<string | null> {
  const { id: campaignId, participant_id: platformId } = arrival;
  if (!opens(crowd, arrival.token)) return NO_SUCH_LINK;
  if (crowd.idParameter) {
    if (!platformId)
      return `This link lacks your id (${crowd.idParameter}). Open the study from the site that invited you.`;
    if (await db.participant.count({ where: { campaignId, platformId } }))
      return `${ALREADY_IN} Go on there, or ask the researchers for a return link.`;
  }
  const { status } = await db.campaign.findUniqueOrThrow({
    where: { id: campaignId },
    select: { status: true },
  });
  if (status === "closed") return "This study is over.";
  if (status === "paused") return "This study is not taking people at the moment. Try again later.";
  if (crowd.joined >= crowd.cap) return "This study is full.";
  const work = await db.slot.findFirst({
    where: {
      campaignId,
      filled: false,
      OR: [{ leasedUntil: null }, { leasedUntil: { lte: now } }],
      item: { adjudications: { none: {} } },
    },
    select: { id: true },
  });
  return work ? null : "This study has no work left at the moment.";
}

/** Random and not counted up, so that two studies' participants stay apart when their labels meet in one file. */
async function freePseudonym(tx: Db, campaignId: number): Promise<string> {
  const name = `P-${randomBytes(3).toString("hex").toUpperCase()}`;
  return (await tx.campaignMember.count({ where: { campaignId, name } }))
    ? freePseudonym(tx, campaignId)
    : name;
}
