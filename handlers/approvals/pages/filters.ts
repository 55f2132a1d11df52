import { type Content, filters, hidden, revealed, select } from "svc/console";
import type { Visit } from "../../../generated/handlers.ts";
import { kindOf } from "../words/kind.ts";

const ANY = { value: "", label: "Any" };

export const filterOf = ({ query }: Visit) => ({ tool: query.kind, proposer: query.by });

/** Menus of the kinds and proposers that have cards, and how many cards there are with and without the filters. */
export async function cardFilters(
  page: Visit,
  only_waiting: boolean,
): Promise<{ form: Content; all: number; matching: number }> {
  const { groups } = await page.call("approval_count", { only_waiting });
  const { view, kind, by } = page.query;
  type Group = (typeof groups)[number];
  const sum = (some: Group[]) => some.reduce((total, { count }) => total + count, 0);
  const menu = (
    name: string,
    label: string,
    field: "tool" | "proposer",
    nameOf: (group: Group) => string,
  ) => {
    const value = page.query[name];
    const choices = [...new Map(groups.map((group) => [group[field], nameOf(group)]))]
      .map(([value, text]) => ({
        value,
        label: `${text} (${sum(groups.filter((one) => one[field] === value))})`,
      }))
      .sort((a, b) => a.label.localeCompare(b.label));
    // Without this the menu would say Any while the filter still held.
    if (value !== undefined && !choices.some((choice) => choice.value === value))
      choices.push({ value, label: "No longer any (0)" });
    return select({ name, label, value, choices: [ANY, ...choices] });
  };
  const fields = [
    view !== undefined && hidden("view", view),
    menu("kind", "Kind", "tool", ({ tool }) => kindOf(page.catalog, tool)),
    menu("by", "Asked by", "proposer", ({ key_name, email }) =>
      key_name === null ? email : `Key “${revealed(key_name)}” of ${email}`,
    ),
  ];
  return {
    form: (groups.length > 1 || (kind ?? by) !== undefined) && filters(page, fields),
    all: sum(groups),
    matching: sum(
      groups.filter(({ tool, proposer }) => (kind ?? tool) === tool && (by ?? proposer) === proposer),
    ),
  };
}
