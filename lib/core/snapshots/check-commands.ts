import type { Snapshot } from "./snapshot";

/** Quoted for a POSIX shell, where it needs to be. */
function word(text: string): string {
  return /^[\w./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** What gives a snapshot's leaderboard and hash from its site's data. `pool` is the one that the import makes. */
export function checkCommands(snapshot: Snapshot, pool: string): string[] {
  const { engaged, interval, rngSeed } = snapshot.settings;
  const flags = [
    ...(snapshot.pool ? [`--pool=${word(pool)}`] : []),
    // Chosen rows keep their order.
    ...(snapshot.filters.agent ? snapshot.agents.map(({ rowId }) => `--agent ${rowId}`) : []),
    `--engaged ${engaged} --interval ${interval}`,
    ...(interval === "bootstrap" ? [`--rng-seed ${rngSeed}`] : []),
  ];
  return [
    "leakboard import data",
    `leakboard snapshot add check ${flags.join(" ")}`,
    "leakboard leaderboard --snapshot check",
  ];
}
