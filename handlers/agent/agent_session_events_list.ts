import { compares, equals, pagesOf, type Row } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertMayRead, type Viewer, visibleSession } from "./access.ts";
import { assertNotWithheld, isWithheld, WITHHELD } from "./sources.ts";
import { events } from "./tables.ts";

const listEvents = pagesOf(events, {
  filters: { session_id: equals(events.session_id), after_seq: compares(events.seq, ">") },
  orderBy: [events.seq],
});

export const handler: Handler<"agent_session_events_list"> = async (input, ctx) => {
  const after_seq = Number(input.after_seq ?? 0);
  const page = await listEvents(ctx, { ...input, after_seq });
  // After the events are read, since a turn with more scopes may have begun meanwhile.
  const session = await visibleSession(ctx, input.session_id);
  assertMayRead(ctx, session);
  const withholds = await isWithheld(ctx, session);
  return {
    events: page.map(({ seq, type, run_id, created_at, detail }) => ({
      seq: String(seq),
      type,
      run_id,
      at: created_at,
      ...(withholds ? withoutWords(ctx, detail) : detail),
    })),
    next_after_seq: (shown) => shown.at(-1)?.seq ?? String(after_seq),
    content_withheld: withholds ? WITHHELD : undefined,
  };
};

/** The model writes a call's tool name too, so only a name from the catalog is kept. */
function withoutWords({ catalog }: Viewer, { status, tool, approval_id, url }: Row<typeof events>["detail"]) {
  return { status, tool: catalog.tools.get(tool ?? "")?.name, approval_id, url };
}

export const recheck: Recheck<"agent_session_events_list"> = async ({ input, data }, ctx) => {
  const session = await visibleSession(ctx, input.session_id);
  assertMayRead(ctx, session);
  if (data.content_withheld === undefined) await assertNotWithheld(ctx, session);
};
