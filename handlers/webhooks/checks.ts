import type { ReadContext } from "svc";
import { listOf, nearest, quoted } from "svc/internal";
import { refuseDeniedEvents } from "./access.ts";
import type { Endpoint } from "./rows.ts";

export function checkedEvents(ctx: ReadContext, events: string[]): string[] {
  const known = Object.keys(ctx.catalog.events);
  const problems = events.flatMap((event, index) => {
    if (known.includes(event)) return [];
    const meant = nearest(event, known);
    const advice = meant ? `Did you mean ${meant}?` : `Use ${listOf(known, "or")}.`;
    return `events[${index}] is ${quoted(event)}, which is no event. ${advice}`;
  });
  if (problems.length > 0) throw ctx.error("INVALID_FIELD", problems.join(" "));
  refuseDeniedEvents(ctx, events);
  return events;
}

export function refuseDisabled(ctx: Pick<ReadContext<"STATE_CONFLICT">, "error">, endpoint: Endpoint): void {
  if (endpoint.status === "disabled")
    throw ctx.error("STATE_CONFLICT", "This endpoint is disabled. Enable it first.");
}
