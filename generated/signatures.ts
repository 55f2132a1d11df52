// Generated from the catalog by `svc generate`. Do not edit.
import type { components } from "./schemas.ts";

type CommonError = "INVALID_JSON" | "INVALID_FIELD" | "UNKNOWN_FIELD" | "UNAUTHENTICATED" | "API_KEYS_NOT_ON_PLAN" | "SCOPE_REQUIRED" | "FORBIDDEN" | "NOT_FOUND" | "IDEMPOTENCY_CONFLICT" | "PAYLOAD_TOO_LARGE" | "RATE_LIMITED" | "INTERNAL" | "UNAVAILABLE";

interface crm_create_client_tool {
  shape: "write";
  input: components["schemas"]["crm_create_client:input"];
  output: components["schemas"]["crm_create_client:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: never;
  errors: CommonError;
  events: never;
}

interface crm_get_client_tool {
  shape: "read";
  input: components["schemas"]["crm_get_client:input"];
  output: components["schemas"]["crm_get_client:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: never;
  errors: CommonError;
  events: never;
}

interface crm_list_clients_tool {
  shape: "read";
  input: components["schemas"]["crm_list_clients:input"];
  output: components["schemas"]["crm_list_clients:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: "clients";
  errors: CommonError;
  events: never;
}

interface crm_update_client_tool {
  shape: "write";
  input: components["schemas"]["crm_update_client:input"];
  output: components["schemas"]["crm_update_client:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: never;
  errors: CommonError;
  events: never;
}

interface receipt_list_tool {
  shape: "read";
  input: components["schemas"]["receipt_list:input"];
  output: components["schemas"]["receipt_list:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: "receipts";
  errors: CommonError;
  events: never;
}

interface result_read_tool {
  shape: "read";
  input: components["schemas"]["result_read:input"];
  output: components["schemas"]["result_read:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: never;
  errors: CommonError;
  events: never;
}

interface whoami_tool {
  shape: "read";
  input: components["schemas"]["whoami:input"];
  output: components["schemas"]["whoami:output"];
  doors: "api" | "first_party" | "mcp" | "agent" | "console";
  page: never;
  errors: CommonError;
  events: never;
}

interface workspace_create_tool {
  shape: "write";
  input: components["schemas"]["workspace_create:input"];
  output: components["schemas"]["workspace_create:output"];
  doors: "operator";
  page: never;
  errors: CommonError;
  events: never;
}

interface workspace_key_create_tool {
  shape: "write";
  input: components["schemas"]["workspace_key_create:input"];
  output: components["schemas"]["workspace_key_create:output"];
  doors: "operator";
  page: never;
  errors: CommonError | "STATE_CONFLICT";
  events: never;
}

interface workspace_key_list_tool {
  shape: "read";
  input: components["schemas"]["workspace_key_list:input"];
  output: components["schemas"]["workspace_key_list:output"];
  doors: "operator";
  page: "keys";
  errors: CommonError;
  events: never;
}

interface workspace_key_revoke_tool {
  shape: "write";
  input: components["schemas"]["workspace_key_revoke:input"];
  output: components["schemas"]["workspace_key_revoke:output"];
  doors: "operator";
  page: never;
  errors: CommonError;
  events: never;
}

interface workspace_member_list_tool {
  shape: "read";
  input: components["schemas"]["workspace_member_list:input"];
  output: components["schemas"]["workspace_member_list:output"];
  doors: "operator";
  page: "members";
  errors: CommonError;
  events: never;
}

interface workspace_member_set_tool {
  shape: "write";
  input: components["schemas"]["workspace_member_set:input"];
  output: components["schemas"]["workspace_member_set:output"];
  doors: "operator";
  page: never;
  errors: CommonError | "STATE_CONFLICT";
  events: never;
}

interface workspace_set_tool {
  shape: "write";
  input: components["schemas"]["workspace_set:input"];
  output: components["schemas"]["workspace_set:output"];
  doors: "operator";
  page: never;
  errors: CommonError;
  events: never;
}

export interface Signatures {
  crm_create_client: crm_create_client_tool;
  crm_get_client: crm_get_client_tool;
  crm_list_clients: crm_list_clients_tool;
  crm_update_client: crm_update_client_tool;
  receipt_list: receipt_list_tool;
  result_read: result_read_tool;
  whoami: whoami_tool;
  workspace_create: workspace_create_tool;
  workspace_key_create: workspace_key_create_tool;
  workspace_key_list: workspace_key_list_tool;
  workspace_key_revoke: workspace_key_revoke_tool;
  workspace_member_list: workspace_member_list_tool;
  workspace_member_set: workspace_member_set_tool;
  workspace_set: workspace_set_tool;
}
