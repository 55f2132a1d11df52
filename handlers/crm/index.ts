export { checkClientLink } from "./client-link.ts";
export { dayFromToday, demoClients } from "./demo-support.ts";
export { clientColumns, clientFinder } from "./imports/client-links.ts";
export { createDefaultPipeline } from "./pipelines.ts";
export { prospectPulse } from "./pulse.ts";
export { clientRows, dealRows } from "./rows.ts";
export { clients, deals, pipelines, prospects, stages } from "./tables.ts";
