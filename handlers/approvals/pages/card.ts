import { type Content, facts, type Html, html, notice, revealed, textBlock, time } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import type { Approval } from "../../../generated/types.ts";
import { difference, differenceByField } from "./difference.ts";
import { isRunning, stateBadge } from "./state.ts";

const DOORS = {
  api: "the API",
  first_party: "an ID token",
  mcp: "MCP",
  agent: "the agent",
  console: "the console",
  operator: "the operator",
};

const HELD_BY = {
  write_mode: "Every write of this key needs approval",
  hourly_cap: "It would take this key past its hourly cap",
};

function route({ proposer: { key_id, key_name, door } }: Approval): Content {
  if (key_id === null) return DOORS[door];
  return html`${DOORS[door]}, with the key ${key_name !== null && html`“${revealed(key_name)}” `}<code>…${key_id.slice(-8)}</code>`;
}

const asJson = (value: unknown) => html`<pre class="code">${revealed(JSON.stringify(value, null, 2))}</pre>`;

const LONGEST_IN_LIST = 40_000;

/** A list leaves such a card's content to its own page, and offers no tick box for it. */
export function isTooLongForList({ input, preview }: Approval): boolean {
  return JSON.stringify([input, preview]).length > LONGEST_IN_LIST;
}

/** Whom it reaches outside the workspace, in words that are true of its state. */
function reach(card: Approval): Record<string, Content> {
  const { state, recipients, unreached = [] } = card;
  const named = (some: string[]) => html`<strong>${revealed(some.join(", "))}</strong>`;
  if (recipients.length === 0) return { Reaches: "nobody outside the workspace" };
  if (state === "pending" || isRunning(card)) return { Reaches: named(recipients) };
  if (state === "outcome_unknown") return { "May have reached": named(recipients) };
  if (state === "failed") return { "Did not reach": named(recipients) };
  // A card that a restore expired may have been carried out after the backup was made.
  if (state !== "executed") return { "Meant for": named(recipients) };
  const missed = unreached.map((address) => address.toLowerCase());
  return {
    Reached: named(recipients.filter((address) => !missed.includes(address.toLowerCase()))),
    "Did not reach": unreached.length > 0 && named(unreached),
  };
}

const byWhom = (at: string | null | undefined, email: string | null | undefined) =>
  at && html`${time(at)}${email && ` by ${email}`}`;

interface Placing {
  /** Stands beside the state, in place of the plain summary. */
  heading?: Content;
  /** Stands under the heading. */
  outcome?: Content;
  footer?: Content;
  isFolded?: boolean;
}

/** Everything that an owner needs to decide. */
export function cardPanel(
  page: Visit,
  card: Approval,
  { heading, outcome, footer, isFolded }: Placing = {},
): Html {
  const { state, error, warning, content_withheld, notes = [] } = card;
  return html`<article class="panel" id="card-${card.id}">
<div class="row spread">${heading ?? html`<h2>${revealed(card.summary)}</h2>`}${stateBadge(card)}</div>
${outcome}
${error && notice("bad", error.message)}
${warning && notice("bad", warning)}
${content_withheld && notice("warn", content_withheld)}
${facts({
  "Asked by": card.proposer.email,
  Through: route(card),
  "Held because": card.held_by && HELD_BY[card.held_by],
  Run:
    card.proposer.run_id &&
    page.catalog.tools.has("run_get") &&
    html`<a href="${page.url(`/runs/${card.proposer.run_id}`)}">See what led to it</a>`,
  ...reach(card),
  ...Object.fromEntries(notes.map(({ label, text }) => [label, revealed(text)])),
  Tool: html`<code>${card.tool}</code>`,
  Asked: time(card.created_at),
  Expires: state === "pending" && time(card.expires_at),
  Decided: byWhom(card.decided_at, card.decided_by),
  Reason: card.reason,
  Dismissed: byWhom(card.dismissed_at, card.dismissed_by),
})}
${!isFolded && !content_withheld && contents(page, card)}
${footer}
</article>`;
}

/** The address of a page of this workspace is a link, so that an owner can look at what the card is about. */
function previewText(page: Visit, text: string): Html {
  const { origin } = new URL(page.publicUrl);
  const home = `${origin}${page.url("/")}/`;
  return text.startsWith(home) && /^[\w/-]+(?:\?\w+=[\w-]+)?$/.test(text.slice(home.length))
    ? html`<a href="${text.slice(origin.length)}">${text}</a>`
    : textBlock(revealed(text));
}

function contents(page: Visit, { tool, preview = [], input, result }: Approval): Html {
  const compare = tool === "change_propose_undo" ? differenceByField : difference;
  const parts = preview.map(
    ({ label, text, before }) =>
      html`<section class="field"><h3>${revealed(label)}</h3>${before === undefined ? previewText(page, text) : compare(before, text)}</section>`,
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
