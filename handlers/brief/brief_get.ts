import type { Handler, Recheck } from "../../generated/handlers.ts";
import { readBrief } from "./briefs.ts";
import { assertSpaceOpen } from "./spaces.ts";

export const handler: Handler<"brief_get"> = async ({ space, version }, ctx) => ({
  brief: await readBrief(ctx, space, version),
});

export const recheck: Recheck<"brief_get"> = async ({ input }, ctx) => assertSpaceOpen(ctx, input.space);
