// Governance as it is usually built, and built well: Fastify, with every Drizzle statement prepared.
import { createHash, randomUUID } from "node:crypto";
import { and, eq, isNull, sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { v7 } from "uuid";
import {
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
  const client = postgres(process.env.DATABASE_URL, { max });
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
    update: db
      .update(clients)
      .set({ name: value("name"), updated_at: sql`now()` })
      .where(matches(clients, "workspace_id id"))
      .returning(clientColumns),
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

async function transaction(work) {
  const connection = idle.pop() ?? (await new Promise((resolve) => waiting.push(resolve)));
  try {
    await connection.client`begin`;
    const result = await work(connection);
    await connection.client`commit`;
    return result;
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
    return transaction(async (connection) => {
      const [stored] = await connection.findAnswer.execute(call);
      if (stored) return stored.body;
      const { clientId: id, name } = request.body;
      const [client] = await connection.update.execute({ workspace_id: call.workspace_id, id, name });
      const body = JSON.stringify({ status: "ok", data: { client, receipt } });
      await connection.addReceipt.execute(call);
      await connection.addAnswer.execute({ ...call, body });
      return body;
    });
  },
});
