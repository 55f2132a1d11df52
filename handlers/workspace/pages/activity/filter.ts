// The Activity page's filter: its fields, and what they ask of the tool.
import { ToolError } from "svc";
import { type Choice, type Content, filters, input, select } from "svc/console";
import { isDate, startOfDay } from "svc/internal";
import type { Visit } from "../../../../generated/handlers.ts";
import { keyChoices } from "../key-choices.ts";

const KINDS = {
  key: "Any key",
  member: "Any person",
  run: "Any run",
  import: "Any import",
  undo: "Any undo",
};

/** `by` is a kind of author, which for a key or a member may be followed by a colon and an id. */
export function filterOf({ query: { by, from, to }, workspace: { timeZone } }: Visit) {
  const [kind, id] = by?.split(":") ?? [];
  if (kind !== undefined && !Object.hasOwn(KINDS, kind))
    throw new ToolError("INVALID_FIELD", "Choose who made the changes from the list.");
  const author = kind === "key" ? { key_id: id } : { member_id: id };
  return {
    ...(id === undefined ? { kind: kind as keyof typeof KINDS | undefined } : author),
    since: startOf(from, timeZone, 0),
    until: startOf(to, timeZone, 1),
  };
}

function startOf(day: string | undefined, zone: string, daysLater: number): string | undefined {
  if (day === undefined) return undefined;
  if (!isDate(day)) throw new ToolError("INVALID_FIELD", "Give each day as a date, such as 2026-09-30.");
  return startOfDay(day, zone, daysLater);
}

export async function filterForm(page: Visit): Promise<Content> {
  const { by, from, to } = page.query;
  const [keys, people] = await Promise.all([keyChoices(page), peopleChoices(page)]);
  const choices: Choice[] = [
    { value: "", label: "Anyone" },
    ...Object.entries(KINDS).map(([value, label]) => ({ value, label })),
    ...keys.map(({ value, label }) => ({ value: `key:${value}`, label: ["Key: ", label] })),
    ...people.map(({ id, email }) => ({ value: `member:${id}`, label: email })),
  ];
  // A link may name an author whom this member cannot list.
  if (by !== undefined && !choices.some(({ value }) => value === by))
    choices.push({ value: by, label: "As linked" });
  return filters(page, [
    select({ name: "by", label: "Who", choices, value: by }),
    input({ name: "from", label: "From", type: "date", value: from }),
    input({ name: "to", label: "To", type: "date", value: to }),
  ]);
}

async function peopleChoices(page: Visit) {
  if (!page.mayCall("workspace_list_members")) return [page.member];
  return (await page.call("workspace_list_members", { limit: 200 })).members;
}
