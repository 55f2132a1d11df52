import {
  badge,
  day,
  filters,
  historyButton,
  html,
  input,
  linkButton,
  pager,
  select,
  type Tone,
  table,
  toolButton,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Client, ClientStatus } from "../../../generated/types.ts";

const TONES: Record<ClientStatus, Tone> = {
  active: "good",
  prospect: "info",
  inactive: "neutral",
  archived: "neutral",
};

export const clientsPage: ConsolePage = {
  path: "/clients",
  nav: { label: "Clients", group: "Records", order: 10, tool: "crm_list_clients" },
  async show(page) {
    const { search, status, cursor } = page.query;
    const { clients, next_cursor } = await page.call("crm_list_clients", {
      search,
      status: status as ClientStatus,
      cursor,
    });
    return {
      title: "Clients",
      buttons: toolButton(page, "New client", "crm_create_client", {}, "primary"),
      body: [
        filters(page, [
          input({ name: "search", label: "Search", type: "search", value: search }),
          select({
            name: "status",
            label: "Status",
            choices: [{ value: "", label: "Any" }, ...Object.keys(TONES)],
            value: status,
          }),
        ]),
        table(
          clients,
          [
            { label: "Name", cell: ({ name }) => html`<strong>${name}</strong>` },
            { label: "Status", cell: (client) => badge(client.status, TONES[client.status]) },
            { label: "Added", cell: ({ created_at }) => day(created_at) },
            { label: "", cell: (client) => actions(page, client) },
          ],
          search || status ? "No client matches." : "No clients yet.",
        ),
        pager(page, next_cursor),
      ],
    };
  },
};

function actions(page: Visit, { id: clientId, name, status, updated_at }: Client) {
  return html`<div class="row actions">${[
    linkButton("Deals", page.url("/deals", { clientId }), "small"),
    page.mayCall("finance_list_invoices") &&
      linkButton("Invoices", page.url("/invoices", { clientId }), "small"),
    historyButton(page, clientId),
    toolButton(page, "Edit", "crm_update_client", {
      clientId,
      name,
      status,
      expected_updated_at: updated_at,
    }),
  ]}</div>`;
}
