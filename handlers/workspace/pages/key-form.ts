import { ToolError } from "svc";
import { button, checkboxes, type Form, type Html, html, input, select } from "svc/console";
import { grantableScopes, leashFields, readLeash } from "svc/internal";
import { capitalised } from "svc/internal/text";
import type { Visit } from "../../../generated/handlers.ts";

const LIFETIMES = [7, 30, 90, 365].map(String);
const NEVER = "never";
const MODULE_NAMES: Record<string, string> = { artifacts: "Files", crm: "Clients and sales" };

export function keyForm(page: Visit): Html {
  const typed = page.refused?.action === "create" ? page.refused.form : undefined;
  const groups = [...grantableScopes(page)].map(([module, choices]) =>
    checkboxes({
      name: "scopes",
      label: MODULE_NAMES[module] ?? capitalised(module.replaceAll("_", " ")),
      // The scope's own name stays as a hint, since a program's manual asks for it by that.
      choices: choices.map(({ value, hint }) => ({ value, label: hint, hint: value })),
      checked: typed?.all("scopes") ?? [],
    }),
  );
  return page.form(
    "create",
    html`<div class="columns">
${input({ name: "name", label: "Name", hint: "What will use it. Receipts show this.", isRequired: true, value: typed?.text("name") })}
${select({
  name: "days",
  label: "Expires",
  choices: [
    ...LIFETIMES.map((value) => ({ value, label: `In ${value} days` })),
    { value: NEVER, label: "Never" },
  ],
  value: typed?.text("days") ?? "90",
})}</div>
<div class="columns">${leashFields(typed)}</div>
<div class="stack groups">${groups}</div>${button("Create key", { style: "primary" })}`,
    { className: "stack" },
  );
}

export function readKeyForm(form: Form) {
  const [scopes, days] = [form.all("scopes"), form.text("days")];
  if (scopes.length === 0) throw new ToolError("INVALID_FIELD", "Tick at least one permission.");
  if (days !== NEVER && !LIFETIMES.includes(days))
    throw new ToolError("INVALID_FIELD", "Choose when the key expires.");
  return {
    name: form.optional("name"),
    scopes,
    expires_in_days: days === NEVER ? undefined : Number(days),
    ...readLeash(form),
  };
}
