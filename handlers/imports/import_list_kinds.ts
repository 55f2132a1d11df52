import { Page } from "svc";
import { decodeCursor, encodeCursor } from "svc/internal";
import type { Handler } from "../../generated/handlers.ts";
import { offeredKinds, takesCurrency } from "./registries.ts";

const LIST = "import kinds";

export const handler: Handler<"import_list_kinds"> = async ({ cursor, limit }, { catalog }) => {
  const [after] =
    cursor === undefined ? [""] : decodeCursor(LIST, cursor, ([kind]) => typeof kind === "string");
  const rest = offeredKinds(catalog).filter(({ kind }) => kind > (after as string));
  const kinds = rest
    .slice(0, limit)
    .map((kind) => ({ ...kind, takes_currency: takesCurrency(catalog, kind.import) }));
  return { kinds: new Page(kinds, rest.length > limit, (at) => encodeCursor(LIST, [kinds[at]?.kind ?? ""])) };
};
