// `svc/console`: what a module's pages import.

export { money } from "../../text/money.ts";
export { instantOf, localTime, today } from "../../text/time-zone.ts";
export type { Form } from "./form.ts";
export { type Content, type Html, html } from "./html.ts";
export type { Redirect, View } from "./page.ts";
export type { RecordLayout } from "./records/kind.ts";
export * from "./ui/display.ts";
export { shownIn, shownValues, withOwnChanges } from "./ui/edit-form.ts";
export { namingFields } from "./ui/field-names.ts";
export * from "./ui/fields.ts";
export { formKey, idempotencyKeyOf } from "./ui/form-key.ts";
export { revealed } from "./ui/revealed.ts";
export { day, time } from "./ui/time.ts";
export { historyButton, listUrl, recordUrl, toolButton, toolResultsUrl, toolUrl } from "./ui/tool-links.ts";
