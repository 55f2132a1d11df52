// What an invited member is told before and after they first prove their address.
import { consolePath } from "../../../contract/console-path.ts";
import { accessOf } from "../../../core/authorise.ts";
import { counted, listOf } from "../../../text/phrases.ts";
import type { Stake } from "../../sign-in/at-stake.ts";
import { type Content, html } from "../html.ts";
import { notice } from "../ui/display.ts";
import { RECOVERY_PATH, SIGN_IN_PATH } from "./paths.ts";
import type { Visit } from "./visit.ts";

const MOST_NAMED_KEYS = 10;
const WHY = "Whoever invited you saw your invitation link, and could have used it in your name.";

/** These are for where the person is not known, or must not be shown to be. */
export const PROOF_ENDS =
  "That ends your password, your keys and your requests that wait for approval, and pauses your webhooks.";
export const PROOF_WARNING = `If you joined by invitation, the first such link that you use confirms your address. ${PROOF_ENDS}`;

function keysIn({ keyNames }: Stake): string {
  const named = keyNames.slice(0, MOST_NAMED_KEYS).map((name) => `“${name}”`);
  const rest = keyNames.length - named.length;
  return `Your ${keyNames.length === 1 ? "key" : "keys"} ${listOf(rest > 0 ? [...named, `${rest} more`] : named, "and")}`;
}

function mayCall({ services: { catalog } }: Visit, { member }: Stake, tool: string): boolean {
  return accessOf(catalog, { door: "console", member }).mayCall(tool);
}

const list = (items: Content[]) => html`<ul>${items.map((item) => item && html`<li>${item}</li>`)}</ul>`;

export function beforeProof(visit: Visit, stake: Stake): Content {
  const { workspace, keyNames, cardCount } = stake;
  const losses = list([
    "Your password stops working, and your other browsers are signed out.",
    keyNames.length > 0 && `${keysIn(stake)} will be revoked for good.`,
    cardCount > 0 && `${counted(cardCount, "request")} of yours will be withdrawn from Approvals.`,
    mayCall(visit, stake, "webhook_create") &&
      "Webhooks that you set up get no events until you take them over.",
    mayCall(visit, stake, "workspace_member_invite") &&
      "Invitations that you made and nobody has used expire.",
  ]);
  return [
    notice(
      "warn",
      html`<p><strong>This link confirms your address, and ends what you set up in ${workspace.name}.</strong></p>${losses}`,
    ),
    html`<p class="muted">${WHY} Your files and records stay. To keep the rest too, <a href="${visit.step(SIGN_IN_PATH)}">sign in with your password</a>, or <a href="${visit.step(RECOVERY_PATH)}">ask an owner for a link</a>.</p>`,
  ];
}

export function afterProof(visit: Visit, stake: Stake): Content {
  const { workspace, keyNames, cardCount } = stake;
  const link = (path: string, label: string) =>
    html`<a href="${visit.browser.href(consolePath(workspace.org, path))}">${label}</a>`;
  const losses = list([
    "Any password that you had has ended.",
    keyNames.length > 0 &&
      html`${keysIn(stake)} ${keyNames.length === 1 ? "was" : "were"} revoked. Make new ones under ${link("/keys", "Keys")}.`,
    cardCount > 0 &&
      html`${counted(cardCount, "request")} of yours ${cardCount === 1 ? "was" : "were"} withdrawn from ${link("/approvals", "Approvals")}. Ask again for what you still need.`,
    mayCall(visit, stake, "webhook_create") &&
      html`Webhooks that you set up get no events until you take them over under ${link("/webhooks", "Webhooks")}.`,
    mayCall(visit, stake, "workspace_member_invite") &&
      html`Unused invitations that you made have expired. Renew them under ${link("/members", "Members")}.`,
  ]);
  return notice(
    "info",
    html`<p><strong>Your address is confirmed.</strong> ${WHY} So, this once:</p>${losses}`,
  );
}
