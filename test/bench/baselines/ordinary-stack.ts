// What the two Fastify baselines share: Drizzle's stock column types over svc's own tables, and the body schemas.
import { bigint, jsonb, pgTable, smallint, text, timestamp, uuid } from "drizzle-orm/pg-core";
import Fastify from "fastify";

const time = () => timestamp({ withTimezone: true });

export const clients = pgTable("crm_clients", {
  workspace_id: uuid(),
  id: uuid(),
  name: text(),
  status: text(),
  details: jsonb(),
  external_id: text(),
  created_at: time(),
  updated_at: time(),
});
const { id, name, status, details, external_id, created_at, updated_at } = clients;
export const clientColumns = { id, name, status, details, external_id, created_at, updated_at };

export const workspaces = pgTable("svc_workspaces", { id: uuid(), plan: text() });
export const members = pgTable("svc_members", {
  workspace_id: uuid(),
  id: uuid(),
  role: text(),
  status: text(),
});
export const keys = pgTable("svc_api_keys", {
  workspace_id: uuid(),
  id: uuid(),
  member_id: uuid(),
  token_hash: text(),
  scopes: text().array(),
  revoked_at: time(),
});
export const receipts = pgTable("svc_receipts", {
  workspace_id: uuid(),
  id: uuid(),
  tool: text(),
  risk: text(),
  at: timestamp({ withTimezone: true, mode: "string" }),
  request_id: uuid(),
  member_id: uuid(),
  key_id: uuid(),
  door: text(),
  input_hash: text(),
  outcome: text(),
});
export const idempotency = pgTable("svc_idempotency_keys", {
  workspace_id: uuid(),
  member_id: uuid(),
  key: text(),
  tool: text(),
  input_hash: text(),
  request_id: uuid(),
  status: smallint(),
  body: text(),
  expires_at: time(),
});
export const changes = pgTable("svc_changes", {
  workspace_id: uuid(),
  call_id: bigint({ mode: "number" }),
  record_id: uuid(),
  table_name: text(),
  action: text(),
  before: jsonb(),
  after: jsonb(),
  tool: text(),
  receipt_id: uuid(),
  member_id: uuid(),
  key_id: uuid(),
});

const body = (properties, required = []) => ({
  schema: { body: { type: "object", properties, required, additionalProperties: false } },
});

export async function serve({ list, update }) {
  const app = Fastify();
  app.post(
    "/v1/tools/crm_list_clients",
    body({ limit: { type: "integer", minimum: 1, maximum: 200, default: 50 } }),
    list,
  );
  app.post(
    "/v1/tools/crm_update_client",
    body({ clientId: { type: "string" }, name: { type: "string", minLength: 1 } }, ["clientId"]),
    update,
  );
  console.log(await app.listen({ port: 0, host: "127.0.0.1" }));
}
