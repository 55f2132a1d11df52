import { ToolError } from "svc";
import {
  badge,
  type Content,
  checkboxes,
  type Form,
  html,
  input,
  namingFields,
  notice,
  panel,
  secret,
  shownValues,
  type View,
  withOwnChanges,
} from "svc/console";
import { capitalised } from "svc/internal/text";
import type { Visit } from "../../../generated/handlers.ts";
import type { Webhook } from "../../../generated/types.ts";
import { missingAccess } from "../access.ts";

export const endpointUrl = (page: Visit, id: string) => page.url(`/webhooks/${id}`);

/** `Invoice paid`, from `invoice.paid`. */
export const eventInWords = (event: string) => capitalised(event.replace(/[._]/g, " "));

export function health({ status, failing_since, withheld_events }: Webhook) {
  if (status === "disabled") return badge("disabled");
  if (failing_since !== null) return badge("failing", "bad");
  return withheld_events.length > 0 ? badge("events withheld", "warn") : badge("active", "good");
}

const readEndpoint = (form: Form) => ({ url: form.text("url").trim(), events: form.all("events") });

export function checkedEndpoint(form: Form) {
  if (!form.has("events")) throw new ToolError("INVALID_FIELD", "Tick at least one event.");
  return readEndpoint(form);
}

export const inFormWords = namingFields({ url: "The address" });

/** The fields of `action`'s form, with what was typed if it has just been refused. */
export function endpointFields(page: Visit, action: string, webhook?: Webhook) {
  const stored = { url: webhook?.url ?? "", events: webhook?.events ?? [] };
  const typed = page.refused?.action === action && page.refused.form;
  const values = typed ? withOwnChanges(stored, readEndpoint(typed), typed) : stored;
  const choices = Object.entries(page.catalog.events)
    .filter(([event]) => !missingAccess(page, event))
    .map(([value, { description }]) => ({
      value,
      label: eventInWords(value),
      // The event's own name stays, since the receiver's manual asks for it by that.
      hint: `${description.split(/(?<=\.)\s/)[0]?.replaceAll("`", "")} (${value})`,
    }));
  for (const value of stored.events)
    if (Object.hasOwn(page.catalog.off.events, value))
      choices.push({ value, label: eventInWords(value), hint: "Its module is switched off." });
  const placeholder = "https://example.com/webhooks";
  return [
    webhook && shownValues(stored),
    input({
      name: "url",
      label: "Address (URL)",
      type: "url",
      value: values.url,
      placeholder,
      isRequired: true,
    }),
    checkboxes({ name: "events", label: "Events", choices, checked: values.events }),
  ];
}

export function secretView(page: Visit, made: { id: string; secret: string }, lead: string): View {
  return {
    title: "Signing secret",
    lead,
    body: stackedPanel([
      notice("warn", "Copy it now. It is not shown again."),
      secret(made.secret),
      html`<div class="row"><a class="button primary" href="${endpointUrl(page, made.id)}">Go to the endpoint</a></div>`,
    ]),
  };
}

export const stackedPanel = (body: Content) => panel(undefined, html`<div class="stack">${body}</div>`);
