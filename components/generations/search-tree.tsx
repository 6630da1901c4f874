import clsx from "clsx";
import { CornerDownRight } from "lucide-react";
import type { ReactNode } from "react";
import { MAX_REWARD } from "@/lib/core/generations/settings";
import { outline } from "@/lib/core/generations/tree";
import { MODE_INFO } from "@/lib/core/scenarios/modes";
import type { SearchView } from "@/lib/use-cases/generations/view-search";
import { Link } from "../shared/ui/link";
import { Table } from "../shared/ui/table";
import { FateBadge } from "./fate-badge";

const DEEPEST_INDENT = 8;

/** One seed's tree as an outline. Each candidate stands under the scenario that it was made from. */
export function SearchTree({
  search,
  hrefOf,
}: {
  search: SearchView;
  hrefOf(node: number): string;
}): ReactNode {
  const { nodes, chosen, plan } = search;
  return (
    <Table label="Search tree" className="[&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1">
      <thead>
        <tr>
          <th>Candidate</th>
          <th>Reward</th>
          <th>Novelty</th>
          <th>Outcome</th>
        </tr>
      </thead>
      <tbody>
        {outline(nodes).map(({ index, depth }) => {
          const node = nodes[index] as SearchView["nodes"][number];
          return (
            <tr key={index} className={clsx(index === chosen.index && "bg-sunken")}>
              <th scope="row">
                <span
                  className="flex items-center gap-1 whitespace-nowrap"
                  style={{ paddingLeft: `${Math.min(Math.max(depth - 1, 0), DEEPEST_INDENT)}rem` }}
                >
                  {depth > 0 && <CornerDownRight aria-hidden className="size-3.5 shrink-0 text-muted" />}
                  <Link
                    href={hrefOf(index)}
                    scroll={false}
                    aria-current={index === chosen.index || undefined}
                  >
                    {index === 0 ? "The seed" : `No. ${index}`}
                  </Link>
                  {node.mode && (
                    <abbr
                      title={MODE_INFO[node.mode].name}
                      className="font-normal text-muted text-xs no-underline"
                    >
                      {MODE_INFO[node.mode].abbreviation}
                    </abbr>
                  )}
                </span>
              </th>
              <td>
                <Meter value={node.reward} max={MAX_REWARD} threshold={plan.settings.keepReward} />
              </td>
              <td>
                <Meter value={node.novelty} max={1} threshold={plan.settings.keepNovelty} />
              </td>
              <td>{index > 0 && <FateBadge node={node} />}</td>
            </tr>
          );
        })}
      </tbody>
    </Table>
  );
}

/** A number with a bar, on which a tick marks what it takes to be kept. */
function Meter({
  value,
  max,
  threshold,
}: {
  value: number | null;
  max: number;
  threshold: number;
}): ReactNode {
  if (value === null) return <span className="text-muted">–</span>;
  return (
    <span className="flex items-center gap-2">
      {value.toFixed(2)}
      <span aria-hidden className="relative hidden h-1.5 w-12 rounded-full bg-line sm:block">
        <span
          className="absolute inset-y-0 rounded-full bg-muted"
          style={{ width: `${(100 * value) / max}%` }}
        />
        <span className="absolute -inset-y-0.5 w-px bg-ink" style={{ left: `${(100 * threshold) / max}%` }} />
      </span>
    </span>
  );
}
