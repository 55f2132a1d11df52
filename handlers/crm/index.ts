export { demoClients } from "./demo-support.ts";
export { clientRows, dealRows } from "./rows.ts";
export { clients, deals, pipelines, prospects, stages } from "./tables.ts";
