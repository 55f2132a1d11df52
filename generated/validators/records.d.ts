// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_object_type_create: Validator;
export const input_object_type_get: Validator;
export const input_object_type_list: Validator;
export const input_object_type_update: Validator;
export const input_record_create: Validator;
export const input_record_get: Validator;
export const input_record_update: Validator;
export const input_records_export: Validator;
export const input_records_import: Validator;
export const input_records_list: Validator;
