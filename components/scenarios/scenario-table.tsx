import type { ReactNode } from "react";
import { appName } from "@/lib/core/scenarios/apps/apps";
import { CHECK_RULES } from "@/lib/core/scenarios/checks/rules";
import { type ModeInfo, modeName } from "@/lib/core/scenarios/modes";
import { formatCount } from "@/lib/core/shared/format";
import type { ListedScenario } from "@/lib/use-cases/scenarios/list-scenarios";
import { href, runsHref, scenarioHref } from "../shared/links";
import { Badge } from "../shared/ui/badge";
import { Link } from "../shared/ui/link";
import { Table } from "../shared/ui/table";

export function ScenarioTable({
  scenarios,
  pool,
  modes,
  lead,
  extra,
}: {
  scenarios: ListedScenario[];
  pool?: string;
  modes: ModeInfo[];
  /** What stands before a scenario's request, and under its tags. */
  lead?(id: string, version: number): ReactNode;
  extra?(id: string): ReactNode;
}): ReactNode {
  return (
    <Table label="Scenarios">
      <thead>
        <tr>
          <th scope="col">Request</th>
          <th scope="col">Mode, apps and tags</th>
          <th scope="col">Check findings</th>
          <th scope="col" className="num">
            Runs that leaked
          </th>
        </tr>
      </thead>
      <tbody>
        {scenarios.map(({ id, version, prompt, mode, tags, apps, rules, leaks }) => (
          <tr key={id}>
            <th scope="row" className="wrap-anywhere min-w-64 font-normal">
              <div className="flex items-start gap-2.5">
                {lead?.(id, version)}
                <div className="min-w-0">
                  <Link
                    href={scenarioHref(id, { pool })}
                    className="line-clamp-2 text-accent hover:underline"
                  >
                    {prompt || id}
                  </Link>
                  <p className="text-muted text-xs">
                    {id}
                    {version > 1 && `, version ${version}`}
                  </p>
                </div>
              </div>
            </th>
            <td className="w-60 min-w-48">
              {mode && <p className="wrap-anywhere">{modeName(mode, modes)}</p>}
              <p className="wrap-anywhere text-muted text-xs">{apps.map(appName).join(", ")}</p>
              <p className="wrap-anywhere flex flex-wrap gap-x-2 text-xs">
                {tags.map((tag) => (
                  <Link key={tag} href={href("/scenarios", { pool, tag })}>
                    {tag}
                  </Link>
                ))}
              </p>
              {extra?.(id)}
            </td>
            <td className="w-60 min-w-48">
              <div className="flex flex-wrap gap-1">
                {rules.map((rule) => (
                  <Badge key={rule} tone="warn" title={CHECK_RULES[rule].explanation}>
                    {CHECK_RULES[rule].name}
                  </Badge>
                ))}
              </div>
            </td>
            <td className="num whitespace-nowrap">
              {leaks.n === 0 ? (
                <span className="text-muted">No runs</span>
              ) : (
                <Link href={runsHref({ pool, scenario: id, subset: leaks.k > 0 ? "leaked" : "scored" })}>
                  {formatCount(leaks.k)} of {formatCount(leaks.n)}
                </Link>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
