// Generated from the catalog by `svc generate`. Do not edit.
import type { Validator } from "svc/internal";

export const input_attachment_docx_replace: Validator;
export const input_attachment_inspect: Validator;
export const input_attachment_pdf_form_fill: Validator;
export const input_attachment_pdf_form_get: Validator;
export const input_attachment_pdf_form_save: Validator;
export const input_attachment_pdf_overlay: Validator;
export const input_attachment_pdf_redact: Validator;
export const input_attachment_pptx_replace: Validator;
export const input_attachment_xlsx_replace: Validator;
