import {
  badge,
  button,
  type Content,
  day,
  hidden,
  html,
  linkButton,
  notice,
  pager,
  panel,
  revealed,
  secret,
  table,
  time,
  twoLines,
  type View,
} from "svc/console";
import { counted, PLANS } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { ApiKey } from "../../../generated/types.ts";
import { mayRevoke, seesEveryKey } from "../key-access.ts";
import { offerAfterRevoking } from "./activity/parts.ts";
import { keyForm, readKeyForm } from "./key-form.ts";
import { leashCell, setLeash } from "./key-leash.ts";

export const keysPage: ConsolePage = {
  path: "/keys",
  nav: { label: "Keys", group: "Settings", order: 20, tool: "workspace_key_list" },
  async show(page) {
    const { id, cursor } = page.query;
    const { keys, next_cursor } = await page.call("workspace_key_list", { id, cursor });
    return {
      back: id === undefined ? undefined : { label: "All keys", href: page.url("/keys") },
      title: "Keys",
      lead: "A key lets a program act for a member, with only the permissions that it was given.",
      body: [
        page.query.revoked && (await offerAfterRevoking(page, page.query.revoked)),
        planNotice(page),
        keyTable(page, keys),
        pager(page, next_cursor),
        id === undefined &&
          (page.mayCall("workspace_key_create")
            ? panel("New key", keyForm(page))
            : notice("neutral", "Your role cannot create or revoke keys. Ask an owner.")),
      ],
    };
  },
  actions: {
    leash: setLeash,
    async create(page, form) {
      const key = { ...readKeyForm(form), email: page.member.email };
      const { token } = await page.call("workspace_key_create", key);
      return tokenView(page, token);
    },
    async revoke(page, form) {
      const { id, withdrawn_cards } = await page.call("workspace_key_revoke", { id: form.text("id") });
      const cards = withdrawn_cards > 0 ? ` That withdrew ${counted(withdrawn_cards, "waiting card")}.` : "";
      return {
        redirect: page.url("/keys", { ...page.query, revoked: id }),
        notice: `The key is revoked.${cards}`,
      };
    },
  },
};

function planNotice({ workspace: { plan } }: Visit): Content {
  return (
    !PLANS[plan].hasApiKeys &&
    notice(
      "warn",
      `Keys do not work on the ${plan} plan. Calls made with one are refused until the operator changes the plan.`,
    )
  );
}

function tokenView(page: Visit, token: string): View {
  return {
    title: "Your new key",
    lead: "Copy the token now. It cannot be looked up later.",
    body: html`${planNotice(page)}${panel("Token", secret(token))}
${panel("For a programmer, to try it", html`<pre class="code">curl -X POST ${page.publicUrl}/v1/tools/whoami -H "Authorization: Bearer $SVC_TOKEN"</pre>`)}
<p>${linkButton("Done", page.url("/keys"), "primary")}</p>`,
  };
}

function keyTable(page: Visit, keys: ApiKey[]): Content {
  const lastUse = ({ id, last_used_at }: ApiKey) => {
    if (!last_used_at) return html`<span class="muted">Never</span>`;
    if (!page.mayCall("receipt_list")) return time(last_used_at);
    return html`<a href="${page.url("/receipts", { key_id: id })}">${time(last_used_at)}</a>`;
  };
  return table(
    keys,
    [
      {
        label: "Key",
        cell: (key) =>
          twoLines(
            html`<strong class="breakable">${revealed(key.name ?? "Unnamed")}</strong>`,
            seesEveryKey(page.member) && html`<span class="breakable">${key.email}</span>`,
          ),
      },
      { label: "State", cell: (key) => stateOf(page, key) },
      {
        label: "Rights",
        cell: (key) =>
          html`<details><summary>${counted(key.scopes.length, "permission")}</summary>${key.scopes.map((scope) => html`<span class="hint" title="${scope}">${permissionInWords(page, scope)}</span>`)}</details>${leashCell(page, key)}`,
      },
      { label: "Last used", cell: (key) => twoLines(lastUse(key), activityLink(page, key)) },
      { label: "Expires", cell: (key) => day(key.expires_at) ?? html`<span class="muted">Never</span>` },
      { label: "", cell: (key) => revokeForm(page, key) },
    ],
    page.query.id === undefined ? "No keys yet." : "There is no such key.",
  );
}

const activityLink = (page: Visit, { id, last_used_at }: ApiKey) =>
  last_used_at &&
  page.mayCall("change_list_activity") &&
  html`<a href="${page.url("/activity", { by: `key:${id}` })}">What it changed</a>`;

const permissionInWords = ({ catalog }: Visit, name: string) =>
  catalog.scopes.find(({ scope }) => scope === name)?.description ?? `${name} (not in use on this server)`;

function stateOf(
  page: Visit,
  { id, revoked_at, expires_at, is_member_active, waiting_cards }: ApiKey,
): Content {
  if (revoked_at) return badge("revoked");
  if (expires_at && Date.parse(expires_at) <= Date.now()) return badge("expired", "warn");
  if (!is_member_active)
    return twoLines(badge("member deactivated", "warn"), "It works again only if they are made active.");
  if (!PLANS[page.workspace.plan].hasApiKeys) return badge("not on this plan", "warn");
  const cards = html`<a href="${page.url("/approvals", { by: id })}">${counted(waiting_cards, "waiting card")}</a>`;
  return twoLines(badge("active", "good"), waiting_cards > 0 && page.mayUse("approvals") && cards);
}

/** Behind a disclosure, since one stray click could not be undone. */
function revokeForm(page: Visit, key: ApiKey): Content {
  if (key.revoked_at || !page.mayCall("workspace_key_revoke")) return undefined;
  if (!mayRevoke(page.member, { id: key.member_id, role: key.role })) return undefined;
  const cards =
    key.waiting_cards > 0
      ? `withdraws its ${counted(key.waiting_cards, "waiting card")}`
      : "withdraws any card that it has waiting";
  const warning = html`<p class="hint">This stops the key at once, ${cards}, and cancels any run that it started.</p>`;
  const form = page.form("revoke", [
    hidden("id", key.id),
    warning,
    button("Revoke for good", { style: "danger" }),
  ]);
  return html`<details class="confirm"><summary class="button small">Revoke</summary>${form}</details>`;
}
