import { button, html, pager, panel, table, time } from "svc/console";
import type { ConsolePage } from "../../../generated/handlers.ts";
import {
  checkedEndpoint,
  endpointFields,
  endpointUrl,
  eventInWords,
  health,
  inFormWords,
  secretView,
} from "./parts.ts";

export const endpointsPage: ConsolePage = {
  path: "/webhooks",
  nav: { label: "Webhooks", group: "Developer", order: 10, tool: "admin_webhooks_list" },
  async show(page) {
    const { webhooks, next_cursor } = await page.call("admin_webhooks_list", { cursor: page.query.cursor });
    const fields = [
      endpointFields(page, "create"),
      html`<div>${button("Add endpoint", { style: "primary" })}</div>`,
    ];
    return {
      title: "Webhooks",
      lead: "Tell another program when something happens here. Each endpoint is an address that gets a signed message for the events that you choose.",
      body: [
        table(
          webhooks,
          [
            {
              label: "Endpoint",
              cell: ({ id, url }) => html`<a class="breakable" href="${endpointUrl(page, id)}">${url}</a>`,
            },
            { label: "Events", cell: ({ events }) => events.map(eventInWords).join(", ") },
            { label: "Status", cell: health },
            { label: "Added", cell: ({ created_at }) => time(created_at) },
          ],
          "There are no endpoints yet.",
        ),
        pager(page, next_cursor),
        panel("Add an endpoint", page.form("create", fields, { className: "stack" })),
      ],
    };
  },
  actions: {
    async create(page, form) {
      const made = await page.call("webhook_create", checkedEndpoint(form)).catch(inFormWords);
      return secretView(
        page,
        made,
        "The endpoint is added. Its receiver checks each request with this secret.",
      );
    },
  },
};
