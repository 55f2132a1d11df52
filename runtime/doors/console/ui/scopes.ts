import { html } from "../html.ts";
import type { PageRequest } from "../page.ts";
import type { Choice } from "./fields.ts";

/** The scopes that a member may put on a key, by module. A scope of a module that the member is denied would open nothing, so it is not offered. */
export function grantableScopes({
  catalog,
  member,
  mayUse,
}: Pick<PageRequest, "catalog" | "member" | "mayUse">): Map<string, Choice[]> {
  const groups = new Map<string, Choice[]>();
  for (const { scope, description, roles, tools } of catalog.scopes) {
    const module = tools.flatMap((name) => catalog.tools.get(name)?.module ?? []).find(mayUse);
    if (module === undefined || !roles.includes(member.role)) continue;
    const choice = { value: scope, label: html`<code>${scope}</code>`, hint: description };
    groups.set(module, [...(groups.get(module) ?? []), choice]);
  }
  return groups;
}
