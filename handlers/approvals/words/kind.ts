import type { ReadContext } from "svc";
import { purposeOf } from "svc/internal";
import { capitalised } from "svc/internal/text";

export type Catalog = ReadContext["catalog"];

/** What the cards of a tool do, such as `Mail an invoice`. */
export function kindOf({ tools }: Catalog, name: string): string {
  const tool = tools.get(name);
  return capitalised(
    tool ? purposeOf(tool).replace(/^Propose (?:to |that )?/, "") : name.replaceAll("_", " "),
  );
}
