import {
  badge,
  button,
  facts,
  hidden,
  html,
  jsonBlock,
  notice,
  type Tone,
  table,
  textBlock,
  time,
} from "svc/console";
import { counted } from "svc/internal";
import type { Visit } from "../../../generated/handlers.ts";
import type { WebhookAttempt, WebhookDelivery } from "../../../generated/types.ts";
import { eventInWords } from "./parts.ts";

const TONES: Record<WebhookDelivery["status"], Tone> = {
  waiting: "neutral",
  sending: "info",
  retrying: "warn",
  delivered: "good",
  failed: "bad",
};

export const isUnderWay = ({ status }: WebhookDelivery) => status === "waiting" || status === "sending";

const outcomeOf = ({ error, http_status }: WebhookAttempt) =>
  error ?? `The endpoint answered ${http_status}.`;

/** How the delivery that was just sent has fared. */
export function outcomeNotice(delivery: WebhookDelivery) {
  const { status, attempts, next_attempt_at, stopped_reason } = delivery;
  const last = attempts.at(-1);
  if (isUnderWay(delivery)) return undefined;
  if (status === "delivered") return notice("good", "It was delivered.");
  const next =
    status === "retrying"
      ? html`It will be tried again at ${time(next_attempt_at)}, and is listed under Retrying.`
      : "It will not be tried again.";
  return notice(
    "bad",
    html`It failed${attempts.length > 1 && " again"}. ${stopped_reason ?? (last && outcomeOf(last))} ${next}`,
  );
}

function details({ id, body, attempts, next_attempt_at, stopped_reason }: WebhookDelivery) {
  const last = attempts.at(-1);
  const summary = stopped_reason ?? (last ? outcomeOf(last) : "Not tried yet.");
  const tried = attempts.map(
    (attempt) =>
      html`<div><p>${time(attempt.at)}, ${attempt.duration_ms} ms: ${outcomeOf(attempt)}</p>${attempt.response !== "" && textBlock(attempt.response)}</div>`,
  );
  return html`<details><summary>${summary}${attempts.length > 1 && ` (${counted(attempts.length, "attempt")})`}</summary>
<div class="stack">${facts({ Delivery: html`<code>${id}</code>`, "Next attempt": time(next_attempt_at) })}${jsonBlock(JSON.parse(body))}${tried}</div></details>`;
}

export function deliveryLog(page: Visit, deliveries: WebhookDelivery[], maySend: boolean) {
  const redeliver = (delivery: WebhookDelivery) =>
    maySend &&
    !isUnderWay(delivery) &&
    page.form("redeliver", [hidden("delivery_id", delivery.id), button("Redeliver", { style: "small" })]);
  return table(
    deliveries,
    [
      { label: "Created", cell: ({ created_at }) => time(created_at) },
      { label: "Event", cell: ({ event }) => eventInWords(event) },
      { label: "Status", cell: ({ status }) => badge(status, TONES[status]) },
      { label: "Attempts", cell: details },
      { label: "", cell: redeliver },
    ],
    "There are no deliveries to show.",
  );
}
