// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_finance_create_invoice: Validator;
export const input_finance_export_invoices: Validator;
export const input_finance_export_payments: Validator;
export const input_finance_get_invoice: Validator;
export const input_finance_get_payment: Validator;
export const input_finance_import_invoices: Validator;
export const input_finance_list_invoices: Validator;
export const input_finance_list_payments: Validator;
export const input_finance_propose_invoice_send: Validator;
export const input_finance_record_payment: Validator;
export const input_finance_summarize_invoices: Validator;
export const input_finance_summarize_payments: Validator;
export const input_finance_update_invoice: Validator;
export const input_finance_update_payment: Validator;
export const input_finance_upsert_invoices: Validator;
export const input_finance_upsert_payments: Validator;
export const input_finance_void_payment: Validator;
