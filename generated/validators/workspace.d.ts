// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_business_pulse: Validator;
export const input_calendar_event_create: Validator;
export const input_calendar_event_delete: Validator;
export const input_calendar_event_get: Validator;
export const input_calendar_event_list: Validator;
export const input_calendar_event_update: Validator;
export const input_calendar_event_upsert: Validator;
export const input_receipt_list: Validator;
export const input_result_read: Validator;
export const input_whoami: Validator;
export const input_work_item_create: Validator;
export const input_work_item_delete: Validator;
export const input_work_item_get: Validator;
export const input_work_item_list: Validator;
export const input_work_item_summary: Validator;
export const input_work_item_update: Validator;
export const input_work_item_upsert: Validator;
export const input_workspace_create: Validator;
export const input_workspace_key_create: Validator;
export const input_workspace_key_list: Validator;
export const input_workspace_key_revoke: Validator;
export const input_workspace_list_members: Validator;
export const input_workspace_member_invite: Validator;
export const input_workspace_member_list: Validator;
export const input_workspace_member_set: Validator;
export const input_workspace_set: Validator;
