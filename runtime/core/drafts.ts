// A fast write stores its answer before JavaScript has seen the row. That draft is the envelope with the record in
// Postgres's spelling of JSON. The first answer and every replay are finished from it in the same way, and so are equal.

import type { Tool } from "../contract/catalog.ts";
import { lengthWithOwnDigits } from "../contract/envelope.ts";
import { envelope } from "./clamp.ts";
import type { Receipt } from "./receipts.ts";

type Members = Record<string, unknown>;

/** No finished answer starts with white space, and a draft is still JSON with it. */
const MARK = " ";
const UNMEASURED_END = "0}}";

export const isDraft = (body: string) => body.startsWith(MARK);

/** A draft's text before and after its record. */
export function draftAround(tool: Tool, member: string, receipt: Receipt): [before: string, after: string] {
  const data = `{${JSON.stringify(member)}:\0,"receipt":${JSON.stringify(receipt)}}`;
  return (MARK + envelope(tool, data, false, 0)).split("\0") as [string, string];
}

export function finishDraft(tool: Tool, draft: string): string {
  const body = JSON.parse(draft);
  const [member] = Object.keys(body.data) as [string];
  const record: Members = body.data[member];
  // The draft keeps its fields even if the resource has changed since. The contract only shapes what is inside them.
  const declared = (tool.serialise(body.data)[member] ?? {}) as Members;
  for (const name in record) if (Object.hasOwn(declared, name)) record[name] = declared[name];
  const start = JSON.stringify(body).slice(0, -UNMEASURED_END.length);
  return `${start}${lengthWithOwnDigits(start.length + "}}".length)}}}`;
}
