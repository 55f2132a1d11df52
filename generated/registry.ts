// Generated from the catalog by `svc generate`. Do not edit.
import { defineProject, type HandlerFiles } from "svc";
import * as tool_crm_create_client from "../handlers/crm/crm_create_client.ts";
import * as tool_crm_get_client from "../handlers/crm/crm_get_client.ts";
import * as tool_crm_list_clients from "../handlers/crm/crm_list_clients.ts";
import * as tool_crm_update_client from "../handlers/crm/crm_update_client.ts";
import * as tool_receipt_list from "../handlers/workspace/receipt_list.ts";
import * as tool_result_read from "../handlers/workspace/result_read.ts";
import * as tool_whoami from "../handlers/workspace/whoami.ts";
import * as tool_workspace_create from "../handlers/workspace/workspace_create.ts";
import * as tool_workspace_key_create from "../handlers/workspace/workspace_key_create.ts";
import * as tool_workspace_key_list from "../handlers/workspace/workspace_key_list.ts";
import * as tool_workspace_key_revoke from "../handlers/workspace/workspace_key_revoke.ts";
import * as tool_workspace_member_list from "../handlers/workspace/workspace_member_list.ts";
import * as tool_workspace_member_set from "../handlers/workspace/workspace_member_set.ts";
import * as tool_workspace_set from "../handlers/workspace/workspace_set.ts";
import * as validators_crm from "./validators/crm.js";
import * as validators_workspace from "./validators/workspace.js";
import type { Signatures } from "./signatures.ts";

const handlers: HandlerFiles<Signatures> = {
  crm_create_client: tool_crm_create_client,
  crm_get_client: tool_crm_get_client,
  crm_list_clients: tool_crm_list_clients,
  crm_update_client: tool_crm_update_client,
  receipt_list: tool_receipt_list,
  result_read: tool_result_read,
  whoami: tool_whoami,
  workspace_create: tool_workspace_create,
  workspace_key_create: tool_workspace_key_create,
  workspace_key_list: tool_workspace_key_list,
  workspace_key_revoke: tool_workspace_key_revoke,
  workspace_member_list: tool_workspace_member_list,
  workspace_member_set: tool_workspace_member_set,
  workspace_set: tool_workspace_set,
};

export const project = defineProject({
  root: new URL("..", import.meta.url),
  handlers,
  validators: {
    crm_create_client: validators_crm.input_crm_create_client,
    crm_get_client: validators_crm.input_crm_get_client,
    crm_list_clients: validators_crm.input_crm_list_clients,
    crm_update_client: validators_crm.input_crm_update_client,
    receipt_list: validators_workspace.input_receipt_list,
    result_read: validators_workspace.input_result_read,
    whoami: validators_workspace.input_whoami,
    workspace_create: validators_workspace.input_workspace_create,
    workspace_key_create: validators_workspace.input_workspace_key_create,
    workspace_key_list: validators_workspace.input_workspace_key_list,
    workspace_key_revoke: validators_workspace.input_workspace_key_revoke,
    workspace_member_list: validators_workspace.input_workspace_member_list,
    workspace_member_set: validators_workspace.input_workspace_member_set,
    workspace_set: validators_workspace.input_workspace_set,
  },
  demos: [
  ],
});
