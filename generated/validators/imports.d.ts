// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_import_get: Validator;
export const input_import_list: Validator;
export const input_import_list_kinds: Validator;
export const input_import_preview: Validator;
