import { mapValues } from "../contract/schema.ts";
import { ALWAYS_SELECTED } from "../contract/selection.ts";
import { Page } from "../storage/page.ts";
import type { CheckedCall } from "./call.ts";

type Members = Record<string, unknown>;

/** A serialised output, with its rows narrowed to the call's `fields`. */
export function selectFields({ tool, input }: Pick<CheckedCall, "tool" | "input">, output: Members): Members {
  if (!tool.page?.fields || !input.fields) return output;
  const { items } = tool.page;
  // A handler gives a `Page`, and a `recheck` gives an array or no rows at all.
  const list = output[items] as Page<Members> | Members[] | undefined;
  if (!list) return output;

  const selected = new Set([...ALWAYS_SELECTED, ...(input.fields as string[])]);
  const select = (row: Members) =>
    Object.fromEntries(Object.entries(row).filter(([name]) => selected.has(name)));
  const wholeRows = list instanceof Page ? list.rows : list;
  // A member that is computed from the rows that fit still sees them whole.
  const others = mapValues(output, (member) =>
    typeof member === "function" ? (rows: unknown[]) => member(wholeRows.slice(0, rows.length)) : member,
  );
  return { ...others, [items]: list.map(select) };
}
