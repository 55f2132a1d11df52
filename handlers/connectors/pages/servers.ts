import { badge, button, formKey, html, input, onceFor, panel, table, time } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import { MOST_SERVERS } from "../limits.ts";
import { addressFields, readAddress, refreshed, serverUrl, typedInto } from "./parts.ts";

export const serversPage: ConsolePage = {
  path: "/connectors",
  nav: { label: "Connectors", group: "Developer", order: 20, tool: "mcp_server_create" },
  async show(page) {
    const { servers } = await page.call("mcp_server_list", { limit: MOST_SERVERS });
    const isOwner = page.mayCall("mcp_server_create");
    return {
      title: "Connectors",
      lead: "Other MCP servers, whose tools keys and the agent can propose to call.",
      body: [
        table(
          servers,
          [
            {
              label: "Server",
              cell: ({ id, slug }) => (isOwner ? html`<a href="${serverUrl(page, id)}">${slug}</a>` : slug),
            },
            { label: "Host", cell: ({ host }) => host },
            { label: "Tools read", cell: ({ refreshed_at }) => time(refreshed_at) ?? badge("never", "warn") },
          ],
          "There are no servers yet.",
        ),
        isOwner && panel("Add a server", page.form("create", newServerFields(page), { className: "stack" })),
      ],
    };
  },
  actions: {
    async create(page, form) {
      const wanted = { slug: form.text("slug").trim(), ...readAddress(form) };
      const { server } = await page.call("mcp_server_create", wanted, onceFor(form, wanted));
      return refreshed(page, server.id, "The server is added.");
    },
  },
};

function newServerFields(page: Visit) {
  const typed = typedInto(page, "create");
  const hint = "The name that calls use, such as helpdesk. It cannot be changed.";
  return [
    formKey(page),
    input({ name: "slug", label: "Slug", hint, value: typed?.text("slug"), isRequired: true }),
    addressFields(typed, {
      url: "Its Streamable HTTP endpoint.",
      secret: "If it needs one. It is stored encrypted, and never shown again.",
    }),
    html`<div>${button("Add server", { style: "primary" })}</div>`,
  ];
}
