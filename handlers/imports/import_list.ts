import { pagesOf } from "svc";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { isVisible, listedImport, visibleImport } from "./shown.ts";
import { imports } from "./tables.ts";

const listImports = pagesOf(imports, { descending: true });

export const handler: Handler<"import_list"> = async (input, ctx) => ({
  imports: (await listImports(ctx, input, isVisible(ctx))).map(listedImport),
});

export const recheck: Recheck<"import_list"> = async ({ data }, ctx) => {
  for (const { id } of data.imports) await visibleImport(ctx, id);
};
