import type { Demo } from "../../generated/handlers.ts";
import { dayFromToday } from "../workspace/index.ts";
import { demoClients } from "./demo-support.ts";

const WORK_ITEMS = [
  { title: "Deliver the can label artwork", client: "brewery", dueIn: -9, status: "done" },
  { title: "Send the exhibition panel proofs", client: "museum", dueIn: -2, status: "in_progress" },
  { title: "Revise the wayfinding quote", client: "ferries", dueIn: 0, status: "todo" },
  { title: "Draft three logo directions", client: "hotel", dueIn: 4, status: "in_progress" },
  { title: "Photograph the seasonal range", client: "bakery", dueIn: 16, status: "todo" },
] as const;

const EVENTS = [
  { title: "Proof review", client: "museum", inDays: 0, location: "The studio" },
  { title: "Terminal site walk", client: "ferries", inDays: 2, location: "North pier" },
  { title: "Rebrand workshop", client: "hotel", inDays: 6, location: "The hotel's library" },
] as const;

/** Work items and the calendar are served with this module, since they link to its clients. */
export async function demoWork(call: Parameters<Demo>[0]): Promise<void> {
  const clientOf = await demoClients(call);
  for (const { client, dueIn, ...item } of WORK_ITEMS) {
    await call("work_item_create", { ...item, clientId: clientOf(client).id, due_date: dayFromToday(dueIn) });
  }

  // The first event is in office hours, and as late as the pulse's next 24 hours allow.
  const hourNow = new Date().getUTCHours();
  const hour = Math.min(Math.max(hourNow, 9), 16);
  const firstDay = hourNow < 9 ? 0 : 1;
  for (const { client, inDays, ...event } of EVENTS) {
    const at = (minutes: string) =>
      `${dayFromToday(firstDay + inDays)}T${String(hour).padStart(2, "0")}:${minutes}:00Z`;
    await call("calendar_event_create", {
      ...event,
      clientId: clientOf(client).id,
      starts_at: at("00"),
      ends_at: at("45"),
    });
  }
}
