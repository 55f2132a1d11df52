// An ordinary service: Fastify, schema validation and Drizzle as its manual shows it. It knows no caller.
import { and, eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { clientColumns, clients, serve } from "./ordinary-stack.ts";

const db = drizzle(process.env.DATABASE_URL);
const inWorkspace = (headers) => eq(clients.workspace_id, headers["x-workspace"]);

await serve({
  async list({ body, headers }) {
    const rows = await db
      .select(clientColumns)
      .from(clients)
      .where(inWorkspace(headers))
      .orderBy(clients.id)
      .limit(body.limit);
    return { status: "ok", data: { clients: rows } };
  },
  async update({ body, headers }) {
    const [client] = await db
      .update(clients)
      .set({ name: body.name, updated_at: new Date() })
      .where(and(inWorkspace(headers), eq(clients.id, body.clientId)))
      .returning(clientColumns);
    return { status: "ok", data: { client } };
  },
});
