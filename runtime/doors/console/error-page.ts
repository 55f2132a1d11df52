import type { HttpContext } from "../http/exchange.ts";
import { html } from "./html.ts";
import type { View } from "./page.ts";

export interface ShownFailure {
  status: number;
  message: string;
}

export function failureOf(c: HttpContext, thrown: unknown): ShownFailure {
  const { exchange } = c.env;
  const { status, body } = exchange.describeFailure(thrown);
  const { message } = JSON.parse(body).error;
  return { status, message: status >= 500 ? `${message} (Request ${exchange.id}.)` : message };
}

export function errorView({ status, message }: ShownFailure, basePath: string): View {
  const title = status === 404 ? "Not found" : status === 403 ? "Not allowed" : "That did not work";
  return { title, body: html`<p>${message}</p><p><a href="${basePath}/app">Go to the home page</a></p>` };
}
