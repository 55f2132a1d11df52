export { clientRows } from "./rows.ts";
export { clients } from "./tables.ts";
