import { href, scenarioHref } from "@/components/shared/links";

export function editHref(scenarioId: string, query?: { version?: number; pool?: string }): string {
  return href(`${scenarioHref(scenarioId)}/edit`, query);
}

/** `to` is the version to show, and `from` the one to compare it with. */
export function historyHref(scenarioId: string, query?: { from?: number; to?: number }): string {
  return href(`${scenarioHref(scenarioId)}/history`, query);
}
