import {
  badge,
  button,
  type Content,
  facts,
  type Html,
  hidden,
  html,
  notice,
  revealed,
  textBlock,
  time,
} from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Approval, CardState } from "../../../generated/types.ts";
import { difference } from "./difference.ts";

const TONES = {
  pending: "warn",
  approved: "info",
  executing: "info",
  executed: "good",
  failed: "bad",
  outcome_unknown: "bad",
  rejected: "neutral",
  withdrawn: "neutral",
  expired: "neutral",
  previewed: "neutral",
} as const;

const DOORS = {
  api: "the API",
  first_party: "an ID token",
  mcp: "MCP",
  agent: "the agent",
  console: "the console",
  operator: "the operator",
};

export const stateBadge = (state: CardState) => badge(state, TONES[state]);

export const isRunning = ({ state }: Approval) => state === "approved" || state === "executing";

function route({ proposer: { key_id, key_name, door } }: Approval): Content {
  if (key_id === null) return DOORS[door];
  return html`${DOORS[door]}, with the key ${key_name !== null && html`“${revealed(key_name)}” `}<code>…${key_id.slice(-8)}</code>`;
}

const asJson = (value: unknown) => html`<pre class="code">${revealed(JSON.stringify(value, null, 2))}</pre>`;

const LONGEST_IN_LIST = 40_000;

/** A list leaves such a card's content to its own page, and so offers no way to approve it unseen. */
export function isTooLongForList({ input, preview }: Approval): boolean {
  return JSON.stringify([input, preview]).length > LONGEST_IN_LIST;
}

interface Placing {
  /** Stands beside the state. */
  heading: Content;
  /** The card to go to after a decision. */
  next?: string;
  isFolded?: boolean;
}

/** Everything that an owner needs to decide. */
export function cardPanel(page: Visit, card: Approval, placing: Placing): Html {
  const { state } = card;
  const { heading, isFolded } = placing;
  return html`<article class="panel" id="card-${card.id}">
<div class="row spread">${heading}${stateBadge(state)}</div>
${card.error && notice("bad", card.error.message)}
${facts({
  "Asked by": card.proposer.email,
  Through: route(card),
  Run:
    card.proposer.run_id &&
    html`<a href="${page.url(`/runs/${card.proposer.run_id}`)}">See what led to it</a>`,
  Reaches:
    card.recipients.length > 0
      ? html`<strong>${revealed(card.recipients.join(", "))}</strong>`
      : "nobody outside the workspace",
  Tool: html`<code>${card.tool}</code>`,
  Asked: time(card.created_at),
  Expires: state === "pending" && time(card.expires_at),
  Decided:
    card.decided_at !== null &&
    html`${time(card.decided_at)}${card.decided_by !== null && ` by ${card.decided_by}`}`,
  Reason: card.reason,
})}
${!isFolded && contents(page, card)}
${state === "pending" && decisions(page, card, placing)}
</article>`;
}

/** The address of a page of this workspace is a link, so that an owner can look at what the card is about. */
function previewText(page: Visit, text: string): Html {
  const home = `${page.publicUrl}${page.url("/")}/`;
  return text.startsWith(home) && /^[\w/-]+(?:\?\w+=[\w-]+)?$/.test(text.slice(home.length))
    ? html`<a href="${text.slice(page.publicUrl.length)}">${text}</a>`
    : textBlock(revealed(text));
}

function contents(page: Visit, { preview = [], input, result }: Approval): Html {
  const parts = preview.map(
    ({ label, text, before }) =>
      html`<section class="field"><h3>${label}</h3>${before === undefined ? previewText(page, text) : difference(before, text)}</section>`,
  );
  return html`${parts}<details${preview.length === 0 && html` open`}><summary>Exact input</summary>${asJson(input)}</details>
${result && (result.untrusted === true ? untrustedResult(result) : html`<details><summary>Result</summary>${asJson(result)}</details>`)}`;
}

/** A third party's words stand apart, so that nobody takes them for the console's. */
function untrustedResult(result: Record<string, unknown>): Html {
  return html`<section class="field"><h3>Untrusted ${result.is_error === true ? "error" : "answer"}</h3>
${notice("warn", "This comes from outside the workspace, and nothing has checked it.")}
${typeof result.untrusted_text === "string" ? textBlock(revealed(result.untrusted_text)) : asJson(result)}
${result.truncated === true && html`<p class="muted">It was too long, so its end is missing.</p>`}</section>`;
}

/** Two forms, so that Enter in the reason's field rejects and can never approve. */
function decisions(page: Visit, card: Approval, { next, isFolded }: Placing): Content {
  const which = [hidden("id", card.id), next !== undefined && hidden("next", next)];
  if (!page.mayCall("approval_decide")) {
    const canWithdraw = page.mayCall("approval_withdraw") && card.proposer.member_id === page.member.id;
    return html`<div class="row spread"><p class="muted">It waits for an owner.</p>${canWithdraw && page.form("withdraw", [which, button("Withdraw")])}</div>`;
  }
  const reason = html`<input name="reason" maxlength="1000" placeholder="Reason (optional)" aria-label="Reason for the proposer" autocomplete="off">`;
  const approve = isFolded
    ? html`<a class="button" href="${page.url(`/approvals/${card.id}`)}">It is long: open it to review</a>`
    : page.form("approve", [which, button("Approve", { style: "primary" })]);
  return html`<div class="row spread">${approve}
${page.form("reject", [which, reason, button("Reject", { style: "danger" })], { className: "row" })}</div>`;
}
