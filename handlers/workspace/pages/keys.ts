import {
  badge,
  button,
  type Content,
  day,
  hidden,
  html,
  linkButton,
  notice,
  onceFor,
  pager,
  panel,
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
    const { keys, next_cursor } = await page.call("workspace_key_list", { cursor: page.query.cursor });
    return {
      title: "Keys",
      lead: "A key lets a program act as its member, within the scopes that it was given.",
      body: [
        page.query.revoked && (await offerAfterRevoking(page, page.query.revoked)),
        planNotice(page),
        keyTable(page, keys),
        pager(page, next_cursor),
        page.mayCall("workspace_key_create")
          ? panel("New key", keyForm(page))
          : notice("neutral", "Your role cannot create or revoke keys. Ask an owner."),
      ],
    };
  },
  actions: {
    leash: setLeash,
    async create(page, form) {
      const key = { ...readKeyForm(form), email: page.member.email };
      const { token } = await page.call("workspace_key_create", key, onceFor(form, key));
      return tokenView(page, token);
    },
    async revoke(page, form) {
      const { id } = await page.call("workspace_key_revoke", { id: form.text("id") });
      return { redirect: page.url("/keys", { ...page.query, revoked: id }), notice: "The key is revoked." };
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
${panel("Try it", html`<pre class="code">curl -X POST ${page.publicUrl}/v1/tools/whoami -H "Authorization: Bearer $SVC_TOKEN"</pre>`)}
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
          twoLines(html`<strong>${key.name ?? "Unnamed"}</strong>`, seesEveryKey(page.member) && key.email),
      },
      { label: "State", cell: stateOf },
      {
        label: "Rights",
        cell: (key) =>
          html`<details><summary>${counted(key.scopes.length, "scope")}</summary>${key.scopes.map((scope) => html`<code class="hint">${scope}</code>`)}</details>${leashCell(page, key)}`,
      },
      { label: "Last used", cell: (key) => twoLines(lastUse(key), activityLink(page, key)) },
      { label: "Expires", cell: (key) => day(key.expires_at) ?? html`<span class="muted">Never</span>` },
      { label: "", cell: (key) => revokeForm(page, key) },
    ],
    "No keys yet.",
  );
}

const activityLink = (page: Visit, { id, last_used_at }: ApiKey) =>
  last_used_at &&
  page.mayCall("change_list_activity") &&
  html`<a href="${page.url("/activity", { by: `key:${id}` })}">What it changed</a>`;

function stateOf({ revoked_at, expires_at }: ApiKey): Content {
  if (revoked_at) return badge("revoked");
  return expires_at && Date.parse(expires_at) <= Date.now()
    ? badge("expired", "warn")
    : badge("active", "good");
}

/** Behind a disclosure, since one stray click could not be undone. */
function revokeForm(page: Visit, key: ApiKey): Content {
  if (key.revoked_at || !page.mayCall("workspace_key_revoke")) return undefined;
  if (!mayRevoke(page.member, { id: key.member_id, role: key.role })) return undefined;
  const form = page.form("revoke", [hidden("id", key.id), button("Revoke for good", { style: "danger" })]);
  return html`<details class="confirm"><summary class="button small">Revoke</summary>${form}</details>`;
}
