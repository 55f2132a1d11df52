import { consolePath } from "../../contract/console-path.ts";
import { accessOf } from "../../core/authorise.ts";
import { dataOf } from "../../core/call.ts";
import { invoke } from "../../core/invoke.ts";
import type { Services } from "../../core/services.ts";
import type { ConsoleSession } from "../../identity/sessions.ts";
import { basePathOf } from "../http/base-path.ts";
import { ACTION_FIELD, PASSWORDS_FIELD } from "./form.ts";
import { type Content, type Html, html } from "./html.ts";
import { type PageRequest, type Query, withQuery } from "./page.ts";
import { hidden } from "./ui/fields.ts";
import { formKey } from "./ui/form-key.ts";

interface PageContext extends Pick<PageRequest, "path" | "params" | "query" | "refused" | "pathOf"> {
  caller: ConsoleSession["callers"][number];
  requestId: string;
  csrfField: Html;
}

export function pageRequest(
  services: Services,
  { caller, requestId, csrfField, ...place }: PageContext,
): PageRequest {
  const { catalog, publicUrl, settings } = services;
  const url = (path: string, query: Query = {}) =>
    withQuery(basePathOf(publicUrl) + consolePath(caller.workspace.org, path), query);
  return {
    ...place,
    workspace: caller.workspace,
    member: caller.member,
    catalog,
    publicUrl,
    settings,
    url,
    async call(tool, input = {}, { idempotencyKey: key } = {}) {
      // The stored answer is encrypted with this key, so it must be hard to guess whatever key a page chose.
      const idempotencyKey = key && services.secrets.sign("form key", key);
      const readInput = () => JSON.parse(JSON.stringify(input));
      return dataOf(await invoke(services, { caller, tool, requestId, idempotencyKey, readInput })) as never;
    },
    ...accessOf(catalog, caller),
    form: (action, content, { to = url(place.path, place.query), className, id, hasFile } = {}) =>
      html`<form method="post" action="${to}"${className !== undefined && html` class="${className}"`}${id !== undefined && html` id="${id}"`}${hasFile && html` enctype="multipart/form-data"`}>${csrfField}${hidden(ACTION_FIELD, action)}${formKey({ refused: place.refused?.action === action ? place.refused : undefined })}${namingPasswords(content)}</form>`,
  };
}

/** A post does not tell which of its fields were passwords, and those must never be kept. */
function namingPasswords(content: Content): Content {
  const markup = html`${content}`;
  const controls = String(markup).match(/<input\s[^>]*\btype="password"[^>]*>/g) ?? [];
  return [controls.map((tag) => hidden(PASSWORDS_FIELD, /\sname="([^"]*)"/.exec(tag)?.[1] ?? "")), markup];
}
