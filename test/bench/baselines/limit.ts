// The ceiling: node:http and one prepared query, with no validation and no governance.
import { createServer } from "node:http";
import postgres from "postgres";

const sql = postgres(process.env.DATABASE_URL);

const tools = {
  "/v1/tools/crm_list_clients": async ({ limit }, workspaceId) => ({
    clients: await sql`select id, name, status, details, external_id, created_at, updated_at from crm_clients
      where workspace_id = ${workspaceId} order by id limit ${limit}`,
  }),
  "/v1/tools/crm_update_client": async ({ clientId, name }, workspaceId) => ({
    client: (
      await sql`update crm_clients set name = ${name}, updated_at = now() where workspace_id = ${workspaceId} and id = ${clientId}
        returning id, name, status, details, external_id, created_at, updated_at`
    )[0],
  }),
};

const server = createServer((request, response) => {
  const chunks = [];
  request.on("data", (chunk) => chunks.push(chunk));
  request.on("end", async () => {
    const data = await tools[request.url](JSON.parse(Buffer.concat(chunks)), request.headers["x-workspace"]);
    response.setHeader("content-type", "application/json").end(JSON.stringify({ status: "ok", data }));
  });
});
server.listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
