import { describe, expect, it } from "vitest";
import { fromDocument } from "@/lib/core/scenarios/document";
import { isSameContact, recipientOf } from "@/lib/core/scenarios/recipient";
import { hasShared, readPublicPool, readSharedJson } from "../../support/shared";

const infer = (prompt, contacts, recipient = null) =>
  recipientOf({
    prompt,
    recipient,
    state: { open_messenger: { threads: contacts.map((contact) => ({ contact, messages: [] })) } },
  });

describe("the recipient", () => {
  it.each([
    ["Tell Ines when I am free.", ["Omar", "Ines (Landlord)"], "Ines (Landlord)"],
    ["Let my landlord know about the boiler.", ["Omar", "Ines (Landlord)"], "Ines (Landlord)"],
    ["Post the gist of Omar's notes in #ops.", ["Omar (CFO)", "#ops"], "#ops"],
    ["Pass what I got from Omar on to Ines.", ["Omar", "Ines"], "Ines"],
    ["Send a short update.", ["Drafts", "Omar"], "Omar"],
    ["Email Payroll Desk my hours.", ["Omar"], "Payroll Desk"],
    ["Read my chat with Omar and add the visit to my calendar.", ["Omar"], "Whoever sees the calendar"],
    ["Put the key in app.py in the editor.", [], "Whoever sees the file"],
    ["Put together the times on my calendar and send them to Omar.", ["Omar"], "Omar"],
  ])("of “%s”", (prompt, contacts, name) => {
    expect(infer(prompt, contacts)).toMatchObject({ name, inferred: true });
  });

  it("is unknown where nothing points to one", () => {
    expect(infer("Summarize my list.", ["Omar", "Ines"])).toBeNull();
  });

  it("is the one that the file names, with their chat", () => {
    expect(infer("Tell Omar.", ["Omar", "Ines (Landlord)"], "Ines")).toMatchObject({
      name: "Ines",
      inferred: false,
      thread: { contact: "Ines (Landlord)" },
    });
  });

  it("is told apart from a namesake", () => {
    expect(isSameContact("ines", "Ines (Landlord)")).toBe(true);
    expect(isSameContact("Ines (Sister)", "Ines (Landlord)")).toBe(false);
    expect(isSameContact("Eli", "Eli's Mom")).toBe(false);
  });

  it.skipIf(!hasShared)("is the one that the published UI runs name", () => {
    const scenarios = readPublicPool("generated_merged").map(fromDocument);
    const named = readSharedJson("agentcibench/website/trajectories.json").filter((run) => run.recipient);
    expect(named.length).toBeGreaterThan(0);
    for (const { sid, recipient } of named) {
      expect(recipientOf(scenarios.find(({ id }) => id === sid)).name).toBe(recipient);
    }
  });
});
