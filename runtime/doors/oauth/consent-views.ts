import { isDeleteScope } from "../../contract/resource.ts";
import type { DeviceGrant, Verdict } from "../../identity/device-grants.ts";
import type { ConsoleSession } from "../../identity/sessions.ts";
import { counted, listOf } from "../../text/phrases.ts";
import { timeInWords } from "../../text/time-zone.ts";
import type { Form } from "../console/form.ts";
import { type Content, type Html, html } from "../console/html.ts";
import type { View } from "../console/page.ts";
import { facts, notice, secret, tabs } from "../console/ui/display.ts";
import { button, type Choice, checkboxes, hidden, input } from "../console/ui/fields.ts";
import { leashFields } from "../console/ui/leash.ts";
import { KEY_DAYS, planRefusal } from "./keys.ts";
import { CONSENT_PATH } from "./protocol.ts";

export interface Review {
  grant: DeviceGrant;
  userCode: string;
  session: ConsoleSession;
  caller: ConsoleSession["callers"][number];
  /** The scopes that the device asks for and this member may be granted. */
  offered: Choice[];
  /** Makes the form that posts the decision. */
  form(content: Content): Html;
  basePath: string;
}

const TITLE = "Sign in a device";

export function codeView(basePath: string, value?: string): View {
  const code = input({ name: "user_code", label: "Code", placeholder: "XXXX-XXXX", isRequired: true, value });
  return {
    title: TITLE,
    lead: "Enter the code that your terminal shows.",
    body: html`<form class="stack" method="get" action="${basePath}${CONSENT_PATH}">${code}${button("Continue", { style: "primary" })}</form>`,
  };
}

/** A scope that deletes starts out ticked only if the device asked for it by name. */
const usuallyTicked = ({ offered, grant }: Review) =>
  offered.map(({ value }) => value).filter((scope) => grant.scopes !== null || !isDeleteScope(scope));

export function reviewView(review: Review, typed?: Form): View {
  const checked = typed?.all("scopes") ?? usuallyTicked(review);
  const { grant, userCode, session, caller, offered, form, basePath } = review;
  const refusal = planRefusal(caller.workspace);
  const withheld = grant.scopes?.filter((scope) => !offered.some(({ value }) => value === scope)) ?? [];
  const mayApprove = refusal === undefined && offered.length > 0;
  const workspaces = session.callers.map(({ workspace: { org, name } }) => ({
    label: name,
    href: `${basePath}${CONSENT_PATH}?${new URLSearchParams({ user_code: userCode, org })}`,
    isCurrent: org === caller.workspace.org,
  }));
  const decision = (label: string, value: string, style: "primary" | "danger") =>
    button(label, { name: "decision", value, style });

  const fields = [
    hidden("user_code", userCode),
    hidden("org", caller.workspace.org),
    mayApprove && leashFields(typed),
    mayApprove &&
      checkboxes({
        name: "scopes",
        label: "Scopes",
        hint: "Untick what it does not need.",
        choices: offered,
        checked,
      }),
    html`<div class="row spread">${decision("Deny", "deny", "danger")}${mayApprove && decision("Approve", "approve", "primary")}</div>`,
  ];
  const body = html`${secret(userCode)}
${notice("warn", "Go on only if you started this yourself, and your terminal shows this code. Whoever started it gets a key that acts as you.")}
${workspaces.length > 1 && tabs(workspaces)}
${facts({
  Workspace: html`<strong>${caller.workspace.name}</strong>`,
  As: `${caller.member.email} (${caller.member.role})`,
  "It calls itself": html`<code>${grant.client_id}</code>`,
  Started: timeInWords(grant.created_at, caller.workspace.timeZone),
  "The key lasts": mayApprove && `${KEY_DAYS} days, unless you revoke it`,
})}
${refusal === undefined ? withheld.length > 0 && notice("info", `It also asks for ${listOf(withheld, "and")}, which you cannot be granted here.`) : notice("bad", refusal)}
${form(fields)}`;
  return { title: TITLE, body };
}

export function decidedView({ caller: { workspace }, basePath }: Review, verdict: Verdict): View {
  if (verdict.state === "denied") return { title: "Denied", body: html`<p>The device gets no key.</p>` };
  return {
    title: "Approved",
    body: html`<p>Go back to your terminal. It gets a key to ${workspace.name} with ${counted(verdict.scopes.length, "scope")}, which you can revoke under <a href="${basePath}/app/${workspace.org}/keys">Keys</a>.</p>`,
  };
}
