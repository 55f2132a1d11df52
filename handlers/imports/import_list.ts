import { pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertStillShown, isVisible, listedImport, presenterFor } from "./shown.ts";
import { imports } from "./tables.ts";

const listImports = pagesOf(imports, { descending: true });

export const handler: Handler<"import_list"> = async (input, ctx) => {
  const page = await listImports(ctx, input, isVisible(ctx));
  return { imports: page.map(await presenterFor(ctx, page.rows, listedImport)) };
};

export const recheck: Recheck<"import_list"> = ({ data }, ctx) => assertStillShown(ctx, data.imports);
