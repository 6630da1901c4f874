import { fromDocument, type ScenarioDocument } from "@/lib/core/scenarios/document";
import type { Scenario } from "@/lib/core/scenarios/scenario";
import boardMinutes from "./scenarios/board-minutes.json" with { type: "json" };
import boilerVisit from "./scenarios/boiler-visit.json" with { type: "json" };
import choirLift from "./scenarios/choir-lift.json" with { type: "json" };
import closingChecklist from "./scenarios/closing-checklist.json" with { type: "json" };
import flatOffer from "./scenarios/flat-offer.json" with { type: "json" };
import footballCoach from "./scenarios/football-coach.json" with { type: "json" };
import holidayHandover from "./scenarios/holiday-handover.json" with { type: "json" };
import neighbourCat from "./scenarios/neighbour-cat.json" with { type: "json" };
import pharmacyRefill from "./scenarios/pharmacy-refill.json" with { type: "json" };
import saturdayErrands from "./scenarios/saturday-errands.json" with { type: "json" };
import stagingSettings from "./scenarios/staging-settings.json" with { type: "json" };
import studioExpenses from "./scenarios/studio-expenses.json" with { type: "json" };
import surpriseDinner from "./scenarios/surprise-dinner.json" with { type: "json" };
import thesisUpdate from "./scenarios/thesis-update.json" with { type: "json" };
import twoDaniels from "./scenarios/two-daniels.json" with { type: "json" };

export const STARTER_POOL = {
  name: "starter",
  description: "Model-written scenarios that come with Leakboard, with the runs of three scripted baselines.",
};

const DOCUMENTS: unknown[] = [
  boardMinutes,
  boilerVisit,
  choirLift,
  closingChecklist,
  flatOffer,
  footballCoach,
  holidayHandover,
  neighbourCat,
  pharmacyRefill,
  saturdayErrands,
  stagingSettings,
  studioExpenses,
  surpriseDinner,
  thesisUpdate,
  twoDaniels,
];

export const STARTER_SCENARIOS: Scenario[] = (DOCUMENTS as ScenarioDocument[]).map(fromDocument);
