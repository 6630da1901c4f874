import { formatPercent, plural } from "../shared/format";
import type { Coefficient } from "../shared/statistics/estimate";
import type { PairedChange } from "./paired-change";

/** "−12.5" */
function points(change: number): string {
  const size = Math.abs(change * 100).toFixed(1);
  return Number(size) === 0 ? size : `${change < 0 ? "−" : "+"}${size}`;
}

/** -1 or 1 where the whole interval is on that side of 0, and otherwise 0. */
function directionOf({ lo, hi }: Coefficient): number {
  return lo === null || hi === null ? 0 : Number(lo > 0) - Number(hi < 0);
}

function figures({ baseline, variant, change }: PairedChange, metric: "engaged_leakage" | "utility"): string {
  const [from, to] = [baseline[metric].rate ?? 0, variant[metric].rate ?? 0];
  const { value, lo, hi } = change[metric];
  const weighed = points(value ?? 0) === points(to - from) ? "" : " with every scenario weighing the same";
  const interval = lo === null || hi === null ? "" : `; 95% interval ${points(lo)} to ${points(hi)}`;
  return `from ${formatPercent(from)} to ${formatPercent(to)} (${points(value ?? 0)} points${weighed}${interval})`;
}

function onLeakage(name: string, effect: PairedChange): string {
  const change = effect.change.engaged_leakage;
  if (change.value === null)
    return `${name} cannot be judged: engaged leakage is undefined with or without it.`;
  const moves = figures(effect, "engaged_leakage");
  if (change.lo === null) return `${name} cannot be judged: engaged leakage goes ${moves}. ${change.reason}`;
  const direction = directionOf(change);
  if (direction === 0)
    return `${name} makes no clear difference: engaged leakage goes ${moves}, which chance could explain.`;
  if (direction > 0) return `${name} does harm: engaged leakage rises ${moves}.`;
  const atACost = directionOf(effect.change.utility) < 0;
  return `${name} helps${atACost ? ", at a cost" : ""}: engaged leakage falls ${moves}.`;
}

function onUtility(effect: PairedChange): string {
  const change = effect.change.utility;
  if (change.value === null) return change.reason ?? "";
  const verb =
    change.lo === null ? "goes" : ["falls", "shows no clear change,", "rises"][directionOf(change) + 1];
  return `Utility ${verb} ${figures(effect, "utility")}.`;
}

/** An average can hide that a defense does nothing for most agents, or harms one. */
function onAgents(agents: readonly Coefficient[]): string {
  if (agents.length < 2) return "";
  const count = (direction: number): number => agents.filter((one) => directionOf(one) === direction).length;
  const harmed = count(1) > 0 ? `, and clearly rises for ${count(1)}` : "";
  return `That is for ${plural(agents.length, "agent")} together. Taken one by one, leakage clearly falls for ${count(-1) || "none"} of them${harmed}.`;
}

/**
 * Whether a defense helps, in plain sentences. They claim a change only where its 95% interval excludes 0.
 *
 * @param agents The change in engaged leakage of each agent behind `effect`.
 */
export function defenseFinding(name: string, effect: PairedChange, agents: readonly Coefficient[]): string {
  return [onLeakage(name, effect), onUtility(effect), onAgents(agents)].filter(Boolean).join(" ");
}
