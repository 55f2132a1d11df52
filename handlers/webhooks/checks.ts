import type { ReadContext } from "svc";
import { listOf, nearest, quoted } from "svc/internal";
import { refuseDeniedEvents } from "./access.ts";
import type { Endpoint } from "./rows.ts";

/** `had` is what the endpoint has now. It may keep an event whose module is off, but not gain one. */
export function checkedEvents(ctx: ReadContext, events: string[], had: string[] = []): string[] {
  const known = Object.keys(ctx.catalog.events);
  const choice = known.length > 0 ? `Use ${listOf(known, "or")}.` : "This server has none.";
  const problems = events.flatMap((event, index) => {
    if (known.includes(event)) return [];
    const module = ctx.catalog.off.events[event]?.module;
    if (module && had.includes(event)) return [];
    if (module)
      return `events[${index}] is ${quoted(event)}, an event of the ${module} module, which is switched off.`;
    const meant = nearest(event, known);
    const advice = meant ? `Did you mean ${meant}?` : choice;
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
