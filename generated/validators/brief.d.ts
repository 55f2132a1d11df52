// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_brief_get: Validator;
export const input_brief_list_versions: Validator;
export const input_brief_propose_edit: Validator;
export const input_brief_save: Validator;
