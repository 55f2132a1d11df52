export { workItemIsOpen, workItems } from "./tables.ts";
