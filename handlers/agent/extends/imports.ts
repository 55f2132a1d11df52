import type { RunScopes } from "../../imports/index.ts";
import { runRows } from "../rows.ts";

export const runScopes: RunScopes[] = [async (ctx, id) => (await runRows.find(ctx, id))?.scopes];
