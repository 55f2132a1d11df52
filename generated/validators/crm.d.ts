// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc";

export const input_crm_create_client: Validator;
export const input_crm_get_client: Validator;
export const input_crm_list_clients: Validator;
export const input_crm_update_client: Validator;
