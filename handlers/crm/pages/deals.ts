import {
  badge,
  button,
  type Content,
  day,
  filters,
  formKey,
  hidden,
  historyButton,
  html,
  money,
  onceFor,
  pager,
  select,
  type Tone,
  table,
  toolButton,
  twoLines,
} from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { Deal, DealStatus, PipelineStage } from "../../../generated/types.ts";

const TONES: Record<DealStatus, Tone> = { open: "info", won: "good", lost: "bad", archived: "neutral" };
const ANY = { value: "", label: "Any" };
const LARGEST_PAGE = 200;

export const dealsPage: ConsolePage = {
  path: "/deals",
  nav: { label: "Deals", group: "Records", order: 20, tool: "crm_list_deals" },
  async show(page) {
    const { status, clientId, cursor } = page.query;
    const { deals, next_cursor } = await page.call("crm_list_deals", {
      status: status as DealStatus,
      clientId,
      cursor,
    });
    const [clients, stages] = await Promise.all([
      clientNames(page, [clientId, ...deals.map((deal) => deal.clientId)]),
      allStages(page),
    ]);
    const clientChoices = [...clients]
      .map(([value, label]) => ({ value, label }))
      .sort((a, b) => a.label.localeCompare(b.label));
    return {
      title: "Deals",
      buttons: toolButton(page, "New deal", "crm_create_deal", { clientId }, "primary"),
      body: [
        filters(page, [
          select({ name: "clientId", label: "Client", choices: [ANY, ...clientChoices], value: clientId }),
          select({ name: "status", label: "Status", choices: [ANY, ...Object.keys(TONES)], value: status }),
        ]),
        table(
          deals,
          [
            {
              label: "Deal",
              cell: (deal) =>
                twoLines(html`<strong>${deal.name}</strong>`, deal.clientId && clients.get(deal.clientId)),
            },
            { label: "Status", cell: (deal) => badge(deal.status, TONES[deal.status]) },
            { label: "Stage", cell: (deal) => stageOf(page, deal, stages) },
            { label: "Value", isNumber: true, cell: (deal) => money(deal.value_cents, deal.currency) },
            { label: "Closes", cell: (deal) => day(deal.close_date) },
            {
              label: "",
              cell: (deal) =>
                html`<div class="row actions">${historyButton(page, deal.id)}${editButton(page, deal)}</div>`,
            },
          ],
          status || clientId ? "No deal matches." : "No deals yet.",
        ),
        pager(page, next_cursor),
      ],
    };
  },
  actions: {
    async move(page, form) {
      const move = {
        dealId: form.text("dealId"),
        stageId: form.text("stageId"),
        expected_updated_at: form.optional("updated_at"),
      };
      const { deal } = await page.call("crm_move_deal_stage", move, onceFor(form, move));
      return { redirect: page.url("/deals", page.query), notice: `Moved ${deal.name}.` };
    },
  },
};

function editButton(
  page: Visit,
  { id, name, status, clientId, value_cents, currency, close_date, updated_at }: Deal,
) {
  return toolButton(page, "Edit", "crm_update_deal", {
    dealId: id,
    name,
    status,
    clientId,
    value_cents,
    currency,
    close_date,
    expected_updated_at: updated_at,
  });
}

/** Moving has a form of its own, because the tool's would ask for a stage's id. */
function stageOf(page: Visit, deal: Deal, stages: PipelineStage[]): Content {
  if (deal.status === "archived" || !page.mayCall("crm_move_deal_stage"))
    return stages.find(({ id }) => id === deal.stageId)?.name;
  const options = stages
    .filter(({ pipelineId }) => pipelineId === deal.pipelineId)
    .map(
      ({ id, name }) => html`<option value="${id}"${id === deal.stageId && html` selected`}>${name}</option>`,
    );
  return page.form(
    "move",
    html`${formKey(page)}${hidden("dealId", deal.id)}${hidden("updated_at", deal.updated_at)}<select name="stageId" aria-label="Stage of ${deal.name}">${options}</select>${button("Move", { style: "small" })}`,
    { className: "inline" },
  );
}

async function allStages(page: Visit, cursor?: string): Promise<PipelineStage[]> {
  const { stages, next_cursor } = await page.call("crm_list_pipeline_stages", {
    cursor,
    limit: LARGEST_PAGE,
  });
  return next_cursor === null ? stages : [...stages, ...(await allStages(page, next_cursor))];
}

/** One list names every client of most workspaces. Those beyond it that the page needs are read one by one. */
async function clientNames(page: Visit, needed: (string | null | undefined)[]): Promise<Map<string, string>> {
  const { clients, next_cursor } = await page.call("crm_list_clients", { limit: LARGEST_PAGE });
  const names = new Map(clients.map(({ id, name }) => [id, name]));
  if (next_cursor === null) return names;
  const missing = [...new Set(needed)].filter((id): id is string => Boolean(id) && !names.has(id as string));
  const found = await Promise.all(missing.map((clientId) => page.call("crm_get_client", { clientId })));
  for (const { client } of found) names.set(client.id, client.name);
  return names;
}
