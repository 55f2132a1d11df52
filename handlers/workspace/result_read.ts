import type { Handler, Recheck } from "../../generated/handlers.ts";

export const handler: Handler<"result_read"> = ({ continuation, offset }, ctx) =>
  ctx.readResult(continuation, offset);

/** This tool has no scope, so a replayed slice must pass the original tool's checks again. */
export const recheck: Recheck<"result_read"> = async ({ input }, ctx) => {
  await ctx.readResult(input.continuation, input.offset);
};
