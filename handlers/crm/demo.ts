import type { Demo } from "../../generated/handlers.ts";
import { dayFromToday } from "../workspace/index.ts";
import { DEMO_CLIENTS, demoClients } from "./demo-support.ts";
import { demoWork } from "./demo-work.ts";

const DEALS = [
  { name: "Seasonal packaging", client: "bakery", stage: "New", pounds: 2400, closesIn: 40 },
  { name: "Rebrand and website", client: "hotel", stage: "Qualified", pounds: 18000, closesIn: 30 },
  { name: "Terminal wayfinding", client: "ferries", stage: "Proposal", pounds: 12500, closesIn: 12 },
  { name: "Can labels, core range", client: "brewery", stage: "Won", pounds: 6800, closesIn: -55 },
  { name: "Lighthouse exhibition graphics", client: "museum", stage: "Won", pounds: 9600, closesIn: -35 },
  { name: "Online shop", client: "florist", stage: "Lost", pounds: 4200, closesIn: -20 },
] as const;

const LEADS = [
  { name: "Tern Ceramics", score: 88, website: "ceramics.example.com" },
  { name: "Quayside Cycles", score: 76, website: "cycles.example.com" },
  { name: "Old Ropery Books", score: 64, website: "books.example.com" },
  { name: "Gannet Coffee Roasters", score: 52, website: "coffee.example.com" },
  { name: "Slipway Chandlery", score: 31, website: "chandlery.example.com" },
];

const PROSPECTS = [
  { name: "Saltmarsh Yoga", email: "hello@yoga.example.com", source: "website", follow_up: true },
  { name: "Breakwater Dental", email: "desk@dental.example.com", source: "website", status: "waitlist" },
  {
    name: "Kelp & Co. Skincare",
    email: "team@kelp.example.com",
    source: "referral",
    status: "contacted",
    follow_up: true,
  },
  {
    name: "Estuary Film Festival",
    email: "office@festival.example.com",
    source: "referral",
    status: "qualified",
    booked: true,
  },
  {
    name: "Mooring Software",
    email: "product@mooring.example.com",
    source: "trade fair",
    status: "design_partner",
  },
] as const;

export { mess } from "./demo-mess.ts";

export const workspaceName = "Harbour Lane Studio (demo)";

export const demo: Demo = async (call) => {
  for (const [key, { name, status, trade }] of Object.entries(DEMO_CLIENTS)) {
    await call("crm_create_client", {
      name,
      status,
      details: { trade, email: `accounts@${key}.example.com` },
    });
  }
  const clientOf = await demoClients(call);
  const { stages } = await call("crm_list_pipeline_stages", {});
  const stageNamed = (wanted: string) => stages.find(({ name }) => name === wanted);

  for (const { name, client, stage, pounds, closesIn } of DEALS) {
    await call("crm_create_deal", {
      name,
      clientId: clientOf(client).id,
      stageId: stageNamed(stage)?.id,
      value_cents: pounds * 100,
      currency: "GBP",
      close_date: dayFromToday(closesIn),
    });
  }

  await call("lead_factory_create_run", {
    name: "Harbour traders' fair",
    source: "Exhibitor list",
    leads: LEADS,
  });
  const { leads } = await call("lead_factory_list_leads", { limit: 2 });
  const first = stageNamed("New");
  for (const { id } of leads) {
    await call("lead_factory_update_lead_stage", {
      lead_id: id,
      pipeline_id: first?.pipelineId,
      stage_id: first?.id,
    });
  }

  for (const prospect of PROSPECTS) await call("prospect_create", prospect);
  await demoWork(call);
};
