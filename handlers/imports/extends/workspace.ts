import type { AccessEnded, AuthorTable } from "../../workspace/index.ts";
import { imports } from "../tables.ts";
import { checkCards } from "../waiting.ts";

/** The cards of a revoked key or a deactivated member are withdrawn together, and no watcher hears of that at once. */
export const onAccessEnded: AccessEnded[] = [(transaction) => checkCards(transaction)];

export const authorTables: AuthorTable[] = [{ field: "import_id", id: imports.id }];
