import { and, count, desc, eq, ne } from "drizzle-orm";
import { money } from "svc";
import { currentWorkspace } from "svc/internal";
import type { Viewer } from "../artifacts/index.ts";
import { exactSum, LISTED, label, type Report, share, totalOf } from "../views/index.ts";
import { clients, deals, pipelines, prospects, stages } from "./tables.ts";

const isOurDeal = eq(deals.workspace_id, currentWorkspace);
const isOpen = and(isOurDeal, eq(deals.status, "open"));
const isClient = and(eq(clients.workspace_id, currentWorkspace), ne(clients.status, "archived"));

export async function crmReport(ctx: Viewer): Promise<Report> {
  const { db } = ctx;
  const dealStates = await db
    .select({ status: deals.status, count: count() })
    .from(deals)
    .where(isOurDeal)
    .groupBy(deals.status);
  const having = (status: string) => totalOf(dealStates.filter((group) => group.status === status));
  const clientCount = await db.$count(clients, isClient);
  const newestClients = await db
    .select({ name: clients.name, status: clients.status })
    .from(clients)
    .where(isClient)
    .orderBy(desc(clients.id))
    .limit(LISTED);
  const openDeals = await db
    .select({
      name: deals.name,
      client: clients.name,
      stage: stages.name,
      close_date: deals.close_date,
      value: deals.value_cents,
      currency: deals.currency,
    })
    .from(deals)
    .innerJoin(stages, eq(stages.id, deals.stageId))
    .leftJoin(clients, eq(clients.id, deals.clientId))
    .where(isOpen)
    .orderBy(deals.close_date, desc(deals.id))
    .limit(LISTED);

  return {
    figures: {
      Clients: clientCount,
      "Open deals": having("open"),
      Won: having("won"),
      Lost: having("lost"),
      Prospects: await db.$count(prospects, eq(prospects.workspace_id, currentWorkspace)),
    },
    sections: [
      {
        title: "Open deals by stage",
        columns: ["Stage", "Deals#", "Value#", "Share of deals"],
        rows: await byStage(ctx),
      },
      {
        title: "Open deals, next to close first",
        columns: ["Deal", "Stage", "Closes", "Value#"],
        rows: openDeals.map((deal) => [
          deal.client === null ? label(deal.name) : { text: label(deal.name), note: label(deal.client) },
          label(deal.stage),
          deal.close_date,
          money(deal.value, deal.currency) ?? null,
        ]),
        total: having("open"),
      },
      {
        title: "Newest clients",
        columns: ["Client", "Status"],
        rows: newestClients.map(({ name, status }) => [
          label(name),
          { state: status, tone: status === "active" ? "good" : undefined },
        ]),
        total: clientCount,
      },
    ],
  };
}

/** A row for each stage and currency. */
async function byStage({ db }: Viewer) {
  const groups = await db
    .select({
      pipeline: pipelines.name,
      stage: stages.name,
      currency: deals.currency,
      count: count(),
      value: exactSum(deals.value_cents),
    })
    .from(deals)
    .innerJoin(stages, eq(stages.id, deals.stageId))
    .innerJoin(pipelines, eq(pipelines.id, stages.pipelineId))
    .where(isOpen)
    .groupBy(pipelines.id, pipelines.name, stages.id, stages.name, stages.position, deals.currency)
    .orderBy(pipelines.id, stages.position, stages.id, deals.currency);
  const hasOnePipeline = new Set(groups.map(({ pipeline }) => pipeline)).size === 1;
  return groups.map(({ pipeline, stage, currency, count, value }) => [
    hasOnePipeline ? label(stage) : { text: label(stage), note: label(pipeline) },
    count,
    currency === null && value === 0n ? null : money(value, currency),
    share(count, totalOf(groups)),
  ]);
}
