export { dayFromToday } from "./demo-dates.ts";
export { emailsOf } from "./emails.ts";
export type { AccessEnded, HomePlace, PulsePart, WorkspaceSetUp } from "./registries.ts";
export { workItemIsOpen, workItems } from "./tables.ts";
