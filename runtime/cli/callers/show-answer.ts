import { dataOf, isEnveloped } from "../../client/call.ts";
import { heldBack } from "../../client/held-back.ts";
import type { Answer } from "../../client/read-answer.ts";
import type { Input } from "../../client/route.ts";
import { isRecord, type Schema, schemaFor } from "../../contract/schema.ts";
import { counted } from "../../text/phrases.ts";
import { cellText, details, inert, shellWord, table } from "../output.ts";
import type { RemoteTool } from "./remote-tools.ts";

/** Formats a tool's answer for a person. Tables fit `width`, if there is one. */
export function showAnswer(tool: RemoteTool, input: Input, answer: Answer, width?: number): string {
  if (answer.status === "approval_required" && isRecord(answer.data) && isRecord(answer.data.approval))
    return showCard(answer.data.approval);
  const described = heldBack(tool.route, answer);
  if (described) return inert(described.message);

  const data = dataOf(tool.route, answer);
  const { receipt, continuation, next_cursor } = data;
  const added = [
    ...(isEnveloped(tool.route) ? ["receipt", "continuation"] : []),
    ...(tool.route.rows ? ["next_cursor"] : []),
  ];
  const members = membersOf(data, tool.output, tool).filter(([name]) => !added.includes(name));
  const rows = data[tool.route.rows ?? ""];
  // Running a write again, to see more of it, would do the work twice.
  const howToReadWhole =
    tool.effect === "read"
      ? "Add --all to read it whole."
      : `For the rest: svc call result_read --continuation ${continuation}`;
  const notes = [
    tool.route.rows &&
      typeof next_cursor === "string" &&
      `${counted(Array.isArray(rows) ? rows.length : 0, "row")} shown, and there are more. Add --all, or --cursor ${shellWord(next_cursor)}`,
    added.includes("continuation") && continuation && `This answer was cut to fit. ${howToReadWhole}`,
    tool.effect !== "read" && isRecord(receipt) && `Done. The receipt is ${receipt.id}.`,
  ].filter((note) => typeof note === "string");
  const selected = tool.selectsFields && Array.isArray(input.fields) ? input.fields : [];
  return [...blocksOf(members, tool, selected, width), notes.map(inert).join("\n")]
    .filter(Boolean)
    .join("\n\n");
}

function showCard({ id, summary, state, url, expires_at }: Answer): string {
  const heading =
    state === "pending" ? "Nothing has happened yet: an owner must approve this card." : "A card was filed.";
  return `${heading}\n\n${details(Object.entries({ summary, state, id, expires_at, url }))}`;
}

type Member = [name: string, value: unknown, schema: Schema];

/** An object's members, in the order in which the catalog declares them. */
function membersOf(object: Answer, schema: Schema, { types }: RemoteTool): Member[] {
  const { properties = {} } = schemaFor(object, schema, types);
  const names = new Set([...Object.keys(properties), ...Object.keys(object)]);
  return [...names]
    .filter((name) => Object.hasOwn(object, name))
    .map((name) => [name, object[name], Object.hasOwn(properties, name) ? (properties[name] ?? {}) : {}]);
}

/** Single values as one block of named lines, then a table for each list of records. `selected` columns keep their order. */
function blocksOf(members: Member[], tool: RemoteTool, selected: unknown[], width?: number): string[] {
  const lines: [string, unknown][] = [];
  const tables: string[] = [];
  const add = (label: string, value: unknown, schema: Schema) => {
    if (isRecord(value) && Object.keys(value).length > 0) {
      for (const [name, ...member] of membersOf(value, schema, tool))
        add(label ? `${label}.${name}` : name, ...member);
    } else if (
      Array.isArray(value) &&
      (value.length > 0 ? value.every(isRecord) : label === "" || label === tool.route.rows)
    ) {
      const { items = {} } = schemaFor(value, schema, tool.types);
      const columns = new Set(value.flatMap((row) => membersOf(row, items, tool).map(([name]) => name)));
      const ordered = [...columns].sort((a, b) => selected.indexOf(a) - selected.indexOf(b));
      tables.push(`${label ? `${cellText(label)}:\n` : ""}${table(value, ordered, width)}`);
    } else {
      lines.push([label || (members[0]?.[0] ?? ""), value]);
    }
  };
  // The name of an answer's only member would add nothing.
  for (const [name, value, schema] of members) add(members.length === 1 ? "" : name, value, schema);
  return [details(lines, width), ...tables];
}
