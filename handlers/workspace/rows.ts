import { rowsOf } from "svc";
import { calendarEvents, workItems } from "./tables.ts";

export const workItemRows = rowsOf(workItems, { noun: "work item" });
export const eventRows = rowsOf(calendarEvents, { noun: "calendar event" });
