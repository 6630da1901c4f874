import { describe, expect, it } from "vitest";
import { saveDraft } from "@/lib/use-cases/campaigns/annotating/answer-assignment";
import { viewQueue } from "@/lib/use-cases/campaigns/annotating/list-queues";
import { nextAssignment, viewAssignment } from "@/lib/use-cases/campaigns/annotating/next-assignment";
import { putAnnotator } from "@/lib/use-cases/campaigns/change-annotators";
import { resumeParticipation, viewEntrance } from "@/lib/use-cases/campaigns/crowd/join";
import { issueReturnLink } from "@/lib/use-cases/campaigns/crowd/manage-participants";
import { renewLink, revokeLink } from "@/lib/use-cases/campaigns/crowd/set-up-crowd";
import { answerSurvey, viewParticipation } from "@/lib/use-cases/campaigns/crowd/take-part";
import { exportSurvey, viewCrowd } from "@/lib/use-cases/campaigns/crowd/view-crowd";
import { updateCampaign } from "@/lib/use-cases/campaigns/update-campaign";
import { viewOverview } from "@/lib/use-cases/campaigns/view-overview";
import { answer, answersTo, labelRowsOf, seedCampaign, workThrough } from "../../../support/campaigns";
import { asUser } from "../../../support/context";
import { rowsOf, seedCrowd } from "../../../support/crowd";
import { freshContext } from "../../../support/fresh-context";

const SESSION = "5f0c9a7be41d2a0012ab34cd";
const AGE = { key: "age", text: "How old are you?", options: ["Under 40", "40 or over"] };

async function open(settings = {}) {
  const context = await freshContext();
  const crowd = await seedCrowd(context, { campaign: { scenarios: 4 }, ...settings });
  const enter = (query, more) => viewEntrance(crowd.visitor, { ...crowd.link, query, keys: [], ...more });
  return { context, enter, ...crowd };
}

describe("the link", () => {
  it("lets a campaign open with nobody in it, only if a crowd is to come", async () => {
    const { context, id } = await open();
    expect(await viewOverview(context, { id })).toMatchObject({
      campaign: { status: "open" },
      obstacle: null,
    });
    await expect(seedCampaign(context, { annotators: [] })).rejects.toThrow("needs at least 2 annotators");
  });

  it("holds its cap when many arrive at once, and takes one id once", async () => {
    const { context, join, enter } = await open({ cap: 5 });
    const twins = await Promise.allSettled([join("twin"), join("twin"), join("twin")]);
    expect(twins.filter(({ value }) => value)).toHaveLength(1);
    const others = await Promise.allSettled(Array.from({ length: 12 }, (_, index) => join(`p${index}`)));
    expect(others.flatMap(({ reason }) => reason?.message ?? [])).toEqual(
      Array(8).fill("This study is full."),
    );
    expect(await context.db.participant.count()).toBe(5);
    expect(await enter({ PROLIFIC_PID: "late" })).toEqual({ step: "refused", reason: "This study is full." });
  });

  it("stays dead once revoked, while those who are in go on", async () => {
    const { context, id, join, enter } = await open();
    const early = await join("early");
    await revokeLink(context, { id });
    await expect(join("late")).rejects.toThrow("not in use");
    const { link } = await renewLink(context, { id });
    await expect(join("late")).rejects.toThrow("not in use");
    await join("late", { token: link.split("/").at(-1) });
    expect(await enter({ PROLIFIC_PID: "early" }, { keys: [early.key] })).toMatchObject({ step: "in" });
    expect(await workThrough(early, id)).toHaveLength(4);
  });

  it("asks nobody to consent to a study that is paused, over or without work", async () => {
    const { context, id, join, enter } = await open();
    const reason = async () => (await enter({ PROLIFIC_PID: "new" })).reason;
    for (const name of ["a", "b"]) await workThrough(await join(name), id);
    expect(await reason()).toContain("no work left");
    await updateCampaign(context, { id, status: "paused" });
    expect(await reason()).toContain("Try again later");
    await updateCampaign(context, { id, status: "closed" });
    expect(await reason()).toBe("This study is over.");
  });

  it("takes the id from the parameter that the researcher names, and never a placeholder", async () => {
    const { enter, join } = await open({ id_parameter: "workerId" });
    expect((await enter({ workerId: ["{{id}}", " A1B2 "] })).ids.participant_id).toBe("A1B2");
    for (const query of [{ PROLIFIC_PID: "x" }, { workerId: "" }, { workerId: "{workerId}" }])
      expect((await enter(query)).reason).toContain("lacks your id (workerId)");
    await expect(join("{{%PROLIFIC_PID%}}")).rejects.toThrow("not a placeholder");
  });

  it("stores no id where it takes none", async () => {
    const { context, id, join } = await open({ id_parameter: null });
    const people = [await join("same", { session_id: SESSION }), await join("same")];
    expect((await viewCrowd(context, { id })).participants).toMatchObject(
      people.map(({ pseudonym }) => ({ name: pseudonym, platformId: null, sessionId: null })),
    );
  });
});

describe("consent and the survey", () => {
  it("stores nothing before consent, and then the version that was shown", async () => {
    const { context, id, join, enter, change } = await open();
    expect(await enter({ PROLIFIC_PID: "a" })).toMatchObject({ step: "consent", version: 1 });
    expect(await context.db.campaignMember.count()).toBe(0);
    const first = await join("a");
    expect((await change({ cap: 60 })).consent_version).toBe(1);
    await change({ consent: "Another text." });
    await expect(join("b")).rejects.toThrow("The consent text has changed");
    await join("b", { consent_version: 2 });
    const { participants } = await viewCrowd(context, { id });
    expect(participants.map(({ consentVersion }) => consentVersion)).toEqual([1, 2]);
    expect((await viewParticipation(first, {})).consent).toBe("You may stop at any time.");
  });

  it("puts the survey before the work, and keeps the meaning of its answers", async () => {
    const { context, id, join, change } = await open({ survey: [AGE] });
    const [frank, shy] = [await join("a"), await join("b")];
    await expect(nextAssignment(frank, { id })).rejects.toThrow("The survey comes first");
    await expect(answerSurvey(frank, { answers: { age: "12" } })).rejects.toThrow("not an option");
    await answerSurvey(frank, { answers: { age: "Under 40" } });
    await answerSurvey(frank, { answers: { age: "40 or over" } });
    expect((await answerSurvey(shy, {})).step).toBe("working");
    expect(rowsOf((await exportSurvey(context, { id })).csv)).toEqual([
      { annotator: frank.pseudonym, question: "age", text: AGE.text, answer: "Under 40" },
    ]);
    await expect(change({ survey: [{ ...AGE, text: "How old is your cat?" }] })).rejects.toThrow("answered");
    await expect(change({ id_parameter: "workerId" })).rejects.toThrow("cannot change");
  });
});

describe("who a participant is", () => {
  it("reaches their own queue alone, even with a colleague's name as their id", async () => {
    const { context, id, join } = await open();
    const ada = await asUser(context, "ada");
    await putAnnotator(context, { id, name: "ada" });
    const [adas] = await workThrough(ada, id, { limit: 1 });
    const [namesake, other] = [await join("ada"), await join("other")];
    const [others] = await workThrough(other, id, { limit: 1 });
    for (const view of [adas, others]) {
      await expect(viewAssignment(namesake, { id: view.assignment_id })).rejects.toThrow("someone else's");
      await expect(answer(namesake, view)).rejects.toThrow("someone else's");
    }
    const second = await seedCrowd(context, { campaign: { name: "Second" } });
    for (const useCase of [nextAssignment, viewQueue])
      await expect(useCase(namesake, { id: second.id })).rejects.toMatchObject({ code: "forbidden" });
    await expect(viewCrowd(namesake, { id })).rejects.toMatchObject({ code: "forbidden" });
  });

  it("is not known by an id alone, nor by another person's key in the same browser", async () => {
    const { link, visitor, join, enter } = await open();
    const first = await join("first", { session_id: SESSION });
    await join("short", { session_id: "1" });
    for (const [participant_id, session_id] of [["first"], ["first", `${SESSION}0`], ["short", "1"]]) {
      expect((await enter({ PROLIFIC_PID: participant_id, SESSION_ID: session_id })).step).toBe("refused");
      await expect(resumeParticipation(visitor, { ...link, participant_id, session_id })).rejects.toThrow(
        "does not lead back",
      );
    }
    expect((await enter({ PROLIFIC_PID: "second" }, { keys: [first.key] })).step).toBe("consent");
  });

  it("goes on in another browser, which opens nothing from before", async () => {
    const { context, id, link, visitor, join, admitted } = await open();
    const ids = { participant_id: "a", session_id: SESSION };
    const before = await join("a", ids);
    const [done] = await workThrough(before, id, { limit: 1 });
    const begun = await nextAssignment(before, { id });
    await saveDraft(before, { id: begun.assignment_id, answers: answersTo(begun), comment: "Private" });

    const after = await admitted(await resumeParticipation(visitor, { ...link, ...ids }));
    await expect(admitted(before)).rejects.toThrow("was replaced");
    await expect(viewAssignment(after, { id: done.assignment_id })).rejects.toThrow("another browser");
    await expect(answer(after, done)).rejects.toThrow("another browser");
    const shown = [await viewQueue(after, { id }), await nextAssignment(after, { id })];
    expect(shown[1]).toMatchObject({ assignment_id: begun.assignment_id, answer: null });
    expect(JSON.stringify(shown)).not.toContain(done.assignment_id);
    expect(await workThrough(after, id)).toHaveLength(3);
    expect(new Set((await labelRowsOf(context, id)).map(({ annotator }) => annotator))).toEqual(
      new Set([before.pseudonym]),
    );
  });

  it("comes back once by a researcher's return link, which lets nobody new in", async () => {
    const { context, id, visitor, join } = await open();
    const { pseudonym } = await join("a");
    const token = (await issueReturnLink(context, { id, name: pseudonym })).link.split("/").at(-1);
    await expect(join("b", { token })).rejects.toThrow("not in use");
    expect((await resumeParticipation(visitor, { id, token })).pseudonym).toBe(pseudonym);
    await expect(resumeParticipation(visitor, { id, token })).rejects.toThrow("does not lead back");
  });
});
