import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertStillShown, presenterFor, shownImport, visibleImport } from "./shown.ts";

export const handler: Handler<"import_get"> = async ({ import_id }, ctx) => {
  const row = await visibleImport(ctx, import_id);
  return { import: (await presenterFor(ctx, [row], shownImport))(row) };
};

export const recheck: Recheck<"import_get"> = ({ data }, ctx) => assertStillShown(ctx, [data.import]);
