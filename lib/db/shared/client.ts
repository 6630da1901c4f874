import { hash } from "node:crypto";
import { PrismaPg } from "@prisma/adapter-pg";
import pg from "pg";
import { Prisma, PrismaClient } from "../generated/client";

export type Database = PrismaClient;

/** What a query runs on: the database itself, or a transaction. */
export type Db = Prisma.TransactionClient;

/** The part of `Db` that runs SQL. A query that needs no more can also be sent `direct`. */
export interface SqlDb {
  $queryRaw<Rows>(strings: TemplateStringsArray, ...values: unknown[]): Promise<Rows>;
  $executeRaw(strings: TemplateStringsArray, ...values: unknown[]): Promise<number>;
}

export type Sql = Prisma.Sql;
export const { sql, join: joinSql, raw: rawSql, empty: noSql } = Prisma;

const MINUTE = 60_000;

/** The options of an import's transaction, which holds a whole file, and of its undo. */
export const WHOLE_IMPORT = { timeout: 360 * MINUTE };

const PREPARED = "/* prepared */";

/**
 * Begins a query that each connection plans once and keeps. It is for frequent queries that take longer to plan
 * than to run, and whose best plan does not depend on their values.
 */
export const prepared: Sql = rawSql(PREPARED);

/** The empty name is that of a statement which is not kept. */
export function statementName(text: string): string {
  return text.includes(PREPARED) ? hash("sha256", text, "base64url") : "";
}

interface Driver {
  pool: pg.Pool;
  /** The open connections, by the id of their Postgres process. */
  connections: Map<number, pg.PoolClient>;
}

// Next bundles this file more than once, so the driver goes with the client and not into a variable here.
const DRIVER = Symbol.for("leakboard.driver");

export function driverOf(db: Database): Driver {
  return (db as Database & { [DRIVER]: Driver })[DRIVER];
}

export function connect(databaseUrl: string): Database {
  const pool = new pg.Pool({
    connectionString: databaseUrl,
    max: 10,
    pipeline: true,
    connectionTimeoutMillis: MINUTE / 2,
    // The adapter reads times as UTC. JIT compilation costs our queries more than it saves them.
    options: "-c timezone=UTC -c jit=off -c work_mem=32MB",
  });
  // A lost connection fails the query that was using it. The pool then opens a new one.
  pool.on("error", () => {});
  const connections: Driver["connections"] = new Map();
  pool.on("connect", (client) => connections.set(Reflect.get(client, "processID"), client));
  pool.on("remove", (client) => connections.delete(Reflect.get(client, "processID")));
  const adapter = new PrismaPg(pool, {
    onConnectionError: () => {},
    statementNameGenerator: (query) => statementName(query.sql),
  });
  // Long enough to recount or rescore a million runs.
  const db = new PrismaClient({ adapter, transactionOptions: { maxWait: MINUTE, timeout: 10 * MINUTE } });
  return Object.assign(db, { [DRIVER]: { pool, connections } });
}

export async function ping(db: Db): Promise<void> {
  await db.$queryRaw`SELECT 1`;
}

/** Closes every connection, for good. */
export async function disconnect(db: Database): Promise<void> {
  await db.$disconnect();
  await driverOf(db).pool.end();
}
