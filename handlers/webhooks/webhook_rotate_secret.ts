import type { Handler } from "../../generated/handlers.ts";
import { lockToManage } from "./access.ts";
import { OVERLAP_HOURS } from "./limits.ts";
import { endpointRows } from "./rows.ts";
import { newSecret, stillSigning } from "./secrets.ts";

/** Each adds a signature to a header. */
const MOST_RETIRING = 5;

export const handler: Handler<"webhook_rotate_secret"> = async (input, ctx) => {
  const endpoint = await lockToManage(ctx, input.id);
  const until = new Date(Date.now() + OVERLAP_HOURS * 3_600_000).toISOString();
  // Earlier ones keep their time, since the receiver may have any of them.
  const retiring = input.overlap ? [...stillSigning(endpoint), { secret: endpoint.secret, until }] : [];
  if (retiring.length > MOST_RETIRING) {
    throw ctx.error(
      "STATE_CONFLICT",
      `${MOST_RETIRING} earlier secrets still sign. Wait for one to end, or rotate without an overlap.`,
    );
  }
  const { secret, encrypted } = newSecret(ctx, endpoint.id);
  await endpointRows.update(ctx, endpoint.id, { secret: encrypted, retiring_secrets: retiring });
  return { id: endpoint.id, secret };
};
