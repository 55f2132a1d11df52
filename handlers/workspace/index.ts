export { workItems } from "../../generated/resources/workspace.ts";
export { dayFromToday } from "./demo-dates.ts";
export { emailsOf } from "./emails.ts";
export { workItemIsOpen } from "./open-work.ts";
export type { AccessEnded, HomePlace, PulsePart, RunDescendants, WorkspaceSetUp } from "./registries.ts";
