import { pagesOf } from "svc";
import { pathsToOwn } from "svc/internal";
import type { Handler, Recheck } from "../../generated/handlers.ts";
import { assertStillShown, isVisible, listedImport, presenterFor } from "./shown.ts";
import { imports } from "./tables.ts";

const listImports = pagesOf(imports, { descending: true });

export const handler: Handler<"import_list"> = async (input, ctx) => {
  const page = await listImports(ctx, input, {
    where: isVisible(ctx),
    paths: pathsToOwn(ctx, imports.member_id),
  });
  return { imports: page.map(await presenterFor(ctx, page.rows, listedImport)) };
};

export const recheck: Recheck<"import_list"> = ({ data }, ctx) => assertStillShown(ctx, data.imports);
