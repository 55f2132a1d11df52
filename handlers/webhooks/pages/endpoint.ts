import {
  button,
  checkboxes,
  facts,
  html,
  notice,
  pager,
  panel,
  shownIn,
  shownValues,
  tabs,
  time,
} from "svc/console";
import { listOf } from "svc/internal";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Webhook } from "../../../generated/types.ts";
import { missingAccess } from "../access.ts";
import { OVERLAP_HOURS } from "../limits.ts";
import { deliveryLog, isUnderWay, outcomeNotice } from "./log.ts";
import {
  checkedEndpoint,
  endpointFields,
  endpointUrl,
  eventInWords,
  health,
  inFormWords,
  secretView,
  stackedPanel,
} from "./parts.ts";

const LOG_VIEWS = [
  { label: "All deliveries", status: undefined },
  { label: "Retrying", status: "retrying" },
  { label: "Failed", status: "failed" },
] as const;

const idOf = (page: Visit) => page.params.id ?? "";

export const endpointPage: ConsolePage = {
  path: "/webhooks/:id",
  async show(page) {
    const { webhook } = await page.call("webhook_get", { id: idOf(page) });
    const mayManage = !webhook.events.some((event) => missingAccess(page, event));
    const status = LOG_VIEWS.find((view) => view.status === page.query.status)?.status;
    const filter = { webhook_id: webhook.id, status, cursor: page.query.cursor, limit: 20 };
    const { deliveries, next_cursor } = await page.call("webhook_delivery_list", filter);
    // A delivery that is sent again leaves its tab, or its page, so it is looked up by itself.
    const { sent: id } = page.query;
    const [sent] =
      id === undefined
        ? []
        : (await page.call("webhook_delivery_list", { webhook_id: webhook.id, id })).deliveries;
    const shown = sent && !deliveries.some((one) => one.id === sent.id) ? [sent, ...deliveries] : deliveries;
    const views = LOG_VIEWS.map((view) => ({
      label: view.label,
      href: page.url(page.path, { status: view.status }),
      isCurrent: view.status === status,
    }));
    return {
      title: "Webhook",
      back: { label: "Webhooks", href: page.url("/webhooks") },
      lead: html`<span class="breakable">${webhook.url}</span>`,
      // Only just after a send: on a busy endpoint, reloading would never let anyone fill in a form.
      refreshSeconds: sent && isUnderWay(sent) ? 2 : undefined,
      body: [
        sent && outcomeNotice(sent),
        overview(page, webhook, mayManage),
        tabs(views),
        deliveryLog(page, shown, mayManage && webhook.status === "active"),
        pager({ ...page, query: { ...page.query, sent: undefined } }, next_cursor),
        mayManage && settings(page, webhook),
      ],
    };
  },
  actions: {
    async test(page) {
      const { delivery } = await page.call("webhook_send_test", { id: idOf(page) });
      return { redirect: page.url(page.path, { sent: delivery.id }), notice: "A test event is on its way." };
    },
    async redeliver(page, form) {
      const which = { delivery_id: form.text("delivery_id") };
      const { delivery } = await page.call("webhook_redeliver", which);
      return {
        redirect: page.url(page.path, { ...page.query, sent: delivery.id }),
        notice: "It is on its way again.",
      };
    },
    async update(page, form) {
      await page
        .call("webhook_update", { id: idOf(page), ...checkedEndpoint(form), expected: shownIn(form) })
        .catch(inFormWords);
      return back(page, "The endpoint is saved.");
    },
    async take_over(page, form) {
      await page.call("webhook_update", { id: idOf(page), take_over: true, expected: shownIn(form) });
      return back(page, "The endpoint now follows your access.");
    },
    async disable(page) {
      await page.call("webhook_disable", { id: idOf(page) });
      return back(page, "The endpoint is disabled.");
    },
    async enable(page) {
      await page.call("webhook_enable", { id: idOf(page) });
      return back(page, "The endpoint is enabled.");
    },
    async rotate(page, form) {
      const overlap = !form.has("at_once");
      const rotation = { id: idOf(page), overlap };
      const made = await page.call("webhook_rotate_secret", rotation);
      const old = overlap ? `also signs for ${OVERLAP_HOURS} hours` : "no longer signs";
      return secretView(page, made, `The secret is rotated. The old one ${old}.`);
    },
    async delete(page) {
      await page.call("webhook_delete", { id: idOf(page) });
      return { redirect: page.url("/webhooks"), notice: "The endpoint is deleted." };
    },
  },
};

function back(page: Visit, message: string) {
  return { redirect: endpointUrl(page, idOf(page)), notice: message };
}

function overview(page: Visit, webhook: Webhook, mayManage: boolean) {
  const { url, events, disabled_reason, withheld_events } = webhook;
  const isWithheld = withheld_events.length > 0;
  const controls = [
    disabled_reason === null
      ? [page.form("test", button("Send a test event")), page.form("disable", button("Disable"))]
      : page.form("enable", button("Enable", { style: "primary" })),
    // Taking over lends one's access to the URL, so it must be the URL on this page.
    isWithheld && page.form("take_over", [shownValues({ url, events }), button("Take over")]),
  ];
  return stackedPanel([
    disabled_reason !== null && notice("warn", `Nothing is sent to this endpoint. ${disabled_reason}`),
    isWithheld &&
      notice(
        "warn",
        `It is not sent ${listOf(
          withheld_events.map((event) => `“${eventInWords(event)}”`),
          "or",
        )}: the member who chose its address lacks access.`,
      ),
    facts({
      Status: health(webhook),
      Events: webhook.events.map(eventInWords).join(", "),
      "Failing since": time(webhook.failing_since),
      "Old secret signs until": time(webhook.overlap_ends_at),
      Added: time(webhook.created_at),
    }),
    mayManage
      ? html`<div class="row">${controls}</div>`
      : notice(
          "info",
          "It has events of a module that you lack, so you cannot change it or see those deliveries.",
        ),
  ]);
}

function settings(page: Visit, webhook: Webhook) {
  const stacked = { className: "stack" };
  const atOnce = checkboxes({
    name: "at_once",
    label: "The old secret",
    hint: `It also signs for ${OVERLAP_HOURS} hours, so that the receiver has time to change.`,
    choices: [{ value: "yes", label: "End the old secret at once", hint: "For one that has leaked." }],
    checked: [],
  });
  const save = [endpointFields(page, "update", webhook), html`<div>${button("Save")}</div>`];
  const remove = html`<p>Its secret and its deliveries go with it. This cannot be undone.</p>
<div>${button("Delete for good", { style: "danger" })}</div>`;
  return [
    html`<div class="columns">${panel("Settings", page.form("update", save, stacked))}
${panel("Signing secret", page.form("rotate", [atOnce, html`<div>${button("Rotate the secret")}</div>`], stacked))}</div>`,
    html`<details><summary>Delete this endpoint</summary>${page.form("delete", remove, stacked)}</details>`,
  ];
}
