export { handler, recheck } from "./attachment_pdf_form_fill.ts";
