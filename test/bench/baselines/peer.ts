// Governance as it is usually built, and built well: Fastify, with every Drizzle statement prepared, and statements that do
// not need each other's results pipelined. A write locks its row, changes it, and stores what it was and is in the history.
import { createHash, randomUUID } from "node:crypto";
import { and, eq, isNull, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { v7 } from "uuid";
import {
  changes,
  clientColumns,
  clients,
  idempotency,
  keys,
  members,
  receipts,
  serve,
  workspaces,
} from "./ordinary-stack.ts";

const POOL_SIZE = 10;
const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const value = sql.placeholder;
const values = (names) => Object.fromEntries(names.split(" ").map((name) => [name, value(name)]));
const matches = (table, names) => and(...names.split(" ").map((name) => eq(table[name], value(name))));

function connect(max) {
  // Postgres would otherwise plan a query with `limit $2` anew for each call.
  const client = postgres(process.env.DATABASE_URL, {
    max,
    connection: { plan_cache_mode: "force_generic_plan" },
  });
  const db = drizzle(client);
  const statements = {
    findKey: db
      .select({
        workspace_id: keys.workspace_id,
        key_id: keys.id,
        member_id: members.id,
        scopes: keys.scopes,
        role: members.role,
        plan: workspaces.plan,
      })
      .from(keys)
      .innerJoin(members, and(eq(members.workspace_id, keys.workspace_id), eq(members.id, keys.member_id)))
      .innerJoin(workspaces, eq(workspaces.id, keys.workspace_id))
      .where(and(matches(keys, "token_hash"), isNull(keys.revoked_at), eq(members.status, "active"))),
    list: db
      .select(clientColumns)
      .from(clients)
      .where(matches(clients, "workspace_id"))
      .orderBy(clients.id)
      .limit(value("limit")),
    lock: db
      .select({ name: clients.name, updated_at: clients.updated_at })
      .from(clients)
      .where(matches(clients, "workspace_id id"))
      .for("no key update"),
    update: db
      .update(clients)
      .set({ name: value("name"), updated_at: sql`now()` })
      .where(matches(clients, "workspace_id id"))
      .returning(clientColumns),
    addChange: db.insert(changes).values({
      ...values("workspace_id record_id before after tool receipt_id member_id key_id"),
      call_id: 0,
      table_name: "crm_clients",
      action: "updated",
    }),
    addReceipt: db.insert(receipts).values({
      ...values("workspace_id id tool risk at request_id member_id key_id input_hash"),
      door: "api",
      outcome: "ok",
    }),
    findAnswer: db
      .select({ body: idempotency.body })
      .from(idempotency)
      .where(matches(idempotency, "workspace_id member_id key")),
    addAnswer: db.insert(idempotency).values({
      ...values("workspace_id member_id key tool input_hash request_id body"),
      status: 200,
      expires_at: sql`now() + interval '1 day'`,
    }),
  };
  return {
    client,
    ...Object.fromEntries(
      Object.entries(statements).map(([name, statement]) => [name, statement.prepare(name)]),
    ),
  };
}

const pool = connect(POOL_SIZE);

// A prepared Drizzle statement is tied to its client, so each transaction borrows a client with one connection.
const idle = Array.from({ length: POOL_SIZE }, () => connect(1));
const waiting = [];

async function withConnection(work) {
  const connection = idle.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
  try {
    return await work(connection);
  } catch (error) {
    await connection.client`rollback`;
    throw error;
  } finally {
    if (waiting.length > 0) waiting.shift()(connection);
    else idle.push(connection);
  }
}

async function authorise({ headers, body }, tool, risk, scope) {
  const [caller] = await pool.findKey.execute({
    token_hash: sha256(headers.authorization.slice("Bearer ".length)),
  });
  if (
    !caller?.scopes.includes(scope) ||
    caller.plan === "starter" ||
    (risk !== "R0" && caller.role === "viewer")
  ) {
    throw Object.assign(new Error("Refused"), { statusCode: 403 });
  }
  const receipt = { id: v7(), tool, risk, at: new Date().toISOString(), request_id: randomUUID() };
  return {
    receipt,
    call: {
      ...caller,
      ...receipt,
      input_hash: sha256(JSON.stringify(body)),
      key: headers["idempotency-key"],
    },
  };
}

await serve({
  async list(request) {
    const { call, receipt } = await authorise(request, "crm_list_clients", "R0", "crm.clients.read");
    const rows = await pool.list.execute({ workspace_id: call.workspace_id, limit: request.body.limit });
    await pool.addReceipt.execute(call);
    return { status: "ok", data: { clients: rows, receipt } };
  },
  async update(request, reply) {
    const { call, receipt } = await authorise(request, "crm_update_client", "R1", "crm.clients.write");
    reply.type("application/json");
    const { clientId: id, name } = request.body;
    const target = { workspace_id: call.workspace_id, id, name };
    return withConnection(async (connection) => {
      // A duplicate that comes meanwhile waits for the row's lock, and then rolls back on its key's unique index.
      const [, [stored], [before]] = await Promise.all([
        connection.client`begin`.execute(),
        connection.findAnswer.execute(call),
        connection.lock.execute(target),
      ]);
      if (stored) return connection.client`rollback`.then(() => stored.body);
      const [client] = await connection.update.execute(target);
      const body = JSON.stringify({ status: "ok", data: { client, receipt } });
      const after = { name: client.name, updated_at: client.updated_at };
      await Promise.all([
        connection.addChange.execute({ ...call, record_id: id, receipt_id: receipt.id, before, after }),
        connection.addReceipt.execute(call),
        connection.addAnswer.execute({ ...call, body }),
        connection.client`commit`,
      ]);
      return body;
    });
  },
});
