import type { Handler, Recheck } from "../../generated/handlers.ts";
import { shownImport, visibleImport } from "./shown.ts";

export const handler: Handler<"import_get"> = async ({ import_id }, ctx) => ({
  import: shownImport(await visibleImport(ctx, import_id)),
});

export const recheck: Recheck<"import_get"> = async ({ input }, ctx) => {
  await visibleImport(ctx, input.import_id);
};
