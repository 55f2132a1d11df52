// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_approval_count: Validator;
export const input_approval_decide: Validator;
export const input_approval_dismiss: Validator;
export const input_approval_explain: Validator;
export const input_approval_get: Validator;
export const input_approval_list: Validator;
export const input_approval_withdraw: Validator;
