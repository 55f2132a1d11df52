// An ordinary service: Fastify, schema validation and Drizzle as its manual shows it. It knows no caller.
import { and, eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { clientColumns, clients, serve } from "./ordinary-stack.ts";

const db = drizzle(process.env.DATABASE_URL);
const inWorkspace = eq(clients.workspace_id, process.env.WORKSPACE_ID);

await serve({
  async list({ body }) {
    const rows = await db
      .select(clientColumns)
      .from(clients)
      .where(inWorkspace)
      .orderBy(clients.id)
      .limit(body.limit);
    return { status: "ok", data: { clients: rows } };
  },
  async update({ body }) {
    const [client] = await db
      .update(clients)
      .set({ name: body.name, updated_at: new Date() })
      .where(and(inWorkspace, eq(clients.id, body.clientId)))
      .returning(clientColumns);
    return { status: "ok", data: { client } };
  },
});
