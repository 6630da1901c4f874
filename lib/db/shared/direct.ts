import type pg from "pg";
import { type Database, type Db, driverOf, type SqlDb, sql, statementName } from "./client";

// For the annotators' many small queries and an import's large ones, where Prisma's own work would be a third of all.

/** Sends SQL straight to the driver, on the same pool of connections. */
export function direct(db: Database): SqlDb {
  return over(driverOf(db).pool);
}

export async function directTransaction<Result>(
  db: Database,
  work: (tx: SqlDb) => Promise<Result>,
): Promise<Result> {
  const client = await driverOf(db).pool.connect();
  let broken: Error | undefined;
  // A lost connection also fails the next query. With no listener, it would end the process.
  const onError = (error: Error): void => {
    broken = error;
  };
  client.on("error", onError);
  try {
    await client.query("BEGIN");
    const result = await work(over(client));
    await client.query("COMMIT");
    return result;
  } catch (error) {
    await client.query("ROLLBACK").catch(onError);
    throw error;
  } finally {
    client.off("error", onError).release(broken);
  }
}

/** The connection under one of Prisma's transactions, until that ends. Behind a pooler it is the transaction itself. */
export async function directWithin(db: Database, tx: Db): Promise<SqlDb> {
  const [{ pid }] = await tx.$queryRaw<[{ pid: number }]>`SELECT pg_backend_pid() AS pid`;
  const connection = driverOf(db).connections.get(pid);
  return connection ? over(connection) : tx;
}

function over(connection: pg.Pool | pg.PoolClient): SqlDb {
  function send(strings: TemplateStringsArray, parts: unknown[]): Promise<pg.QueryResult> {
    const { text, values } = sql(strings, ...parts);
    return connection.query({ name: statementName(text), text, values });
  }
  return {
    $queryRaw: async (strings, ...parts) => (await send(strings, parts)).rows as never,
    $executeRaw: async (strings, ...parts) => (await send(strings, parts)).rowCount ?? 0,
  };
}
