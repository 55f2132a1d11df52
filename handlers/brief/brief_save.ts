import type { Handler } from "../../generated/handlers.ts";
import { applyEdit } from "./briefs.ts";

export const handler: Handler<"brief_save"> = (input, ctx) => applyEdit(ctx, input);
