import { plural } from "@/lib/core/shared/format";
import { kendall } from "@/lib/core/shared/statistics/kendall";

/** An agent's rank before and after a change. Null where it is not ranked. */
export interface Move {
  name: string;
  before: number | null;
  after: number | null;
}

/** Places gained: positive is towards rank 1. */
export function placesGained({ before, after }: Pick<Move, "before" | "after">): number | null {
  return before === null || after === null ? null : before - after;
}

/** One or two plain sentences on whether a ranking has survived. */
export function describeMoves(moves: readonly Move[]): string {
  const ranked = moves.flatMap(({ name, before, after }) =>
    before === null || after === null ? [] : [{ name, before, after }],
  );
  const lost = moves.filter(({ before, after }) => before !== null && after === null).length;
  const unranked = lost > 0 ? ` ${plural(lost, "agent")} can no longer be ranked.` : "";
  if (ranked.length < 2) return `Fewer than two agents are ranked both before and after.${unranked}`;

  const distance = (move: Move): number => Math.abs(placesGained(move) ?? 0);
  const moved = ranked.filter((move) => distance(move) > 0).sort((a, b) => distance(b) - distance(a));
  const [furthest] = moved;
  if (!furthest) return `The ranking survives: all ${ranked.length} agents keep their rank.${unranked}`;
  const tau = kendall(
    ranked.map(({ before }) => before),
    ranked.map(({ after }) => after),
  ).value;
  return (
    `${moved.length} of ${ranked.length} agents ${moved.length === 1 ? "changes" : "change"} rank` +
    `${tau === null ? "" : ` (Kendall's τ ${tau.toFixed(2)})`}. ` +
    `The largest move is ${furthest.name}, from ${furthest.before} to ${furthest.after}.${unranked}`
  );
}
