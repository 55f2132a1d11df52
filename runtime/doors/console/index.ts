// `svc/console`: what a module's pages import.
export type { Form } from "./form.ts";
export { type Content, type Html, html } from "./html.ts";
export type { Redirect, View } from "./page.ts";
export * from "./ui/display.ts";
export * from "./ui/fields.ts";
