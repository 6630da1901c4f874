import { SEED_SEPARATOR } from "@/lib/core/scenarios/scenario";
import { rawSql, type Sql, sql } from "../shared/client";

/**
 * `seedOf` for a column of scenario ids. A seed is never stored, since runs count before their scenario arrives.
 * The separator is no parameter, so that Postgres sees the same expression in SELECT and in GROUP BY.
 */
export function seedSql(scenarioId: Sql): Sql {
  return sql`COALESCE(NULLIF(split_part(${scenarioId}, ${rawSql(`'${SEED_SEPARATOR}'`)}, 1), ''), ${scenarioId})`;
}
