import { compares, equals, pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertMayRead, visibleSession } from "./access.ts";
import { events } from "./tables.ts";

const listEvents = pagesOf(events, {
  filters: { session_id: equals(events.session_id), after_seq: compares(events.seq, ">") },
  orderBy: [events.seq],
});

export const handler: Handler<"agent_session_events_list"> = async (input, ctx) => {
  const after_seq = Number(input.after_seq ?? 0);
  const page = await listEvents(ctx, { ...input, after_seq });
  // After the events are read, since a turn with more scopes may have begun meanwhile.
  assertMayRead(ctx, await visibleSession(ctx, input.session_id));
  return {
    events: page.map(({ seq, type, run_id, created_at, detail }) => ({
      seq: String(seq),
      type,
      run_id,
      at: created_at,
      ...detail,
    })),
    next_after_seq: (shown) => shown.at(-1)?.seq ?? String(after_seq),
  };
};

export const recheck: Recheck<"agent_session_events_list"> = async ({ input }, ctx) =>
  assertMayRead(ctx, await visibleSession(ctx, input.session_id));
