import { v7 as newId } from "uuid";
import type { ToolDefinition } from "../contract/definitions.ts";
import { ENVELOPE_LIMIT, lengthWithOwnDigits, MACHINE_READ } from "../contract/envelope.ts";
import { Page } from "../storage/page.ts";
import type { Receipt } from "./receipts.ts";
import { shortener } from "./shorten.ts";

type Data = Record<string, unknown>;
type Described = Pick<ToolDefinition, "name" | "page" | "output" | "withoutMeta">;

export interface Clamped {
  body: string;
  /** Present if dropping rows was not enough, so that text or arrays were cut. */
  continuation?: { id: string; whole: string; shown: Data };
}

/** A handler's output as `data`. A page becomes its first `count` rows and the cursor after them. */
export function dataWithRows(tool: Described, output: Data, count?: number): Data {
  if (!tool.page) return output;
  const page = pageOf(tool.page.items, output);
  const rows = page.rows.slice(0, count);
  const data: Data = { ...output, [tool.page.items]: rows, next_cursor: page.nextCursor(count) };
  for (const name in output) {
    const member = output[name];
    if (typeof member === "function") data[name] = member(rows);
  }
  return data;
}

function pageOf(member: string, output: Data): Page<unknown> {
  const page = output[member];
  if (page instanceof Page) return page;
  throw new Error(`The handler must return a Page as \`${member}\`. Build the list with \`pagesOf\`.`);
}

export function envelope(
  tool: Described,
  data: string,
  truncated: boolean,
  originalChars: number | "",
): string {
  if (tool.withoutMeta) return `{"status":"ok","data":${data}}`;
  const meta = `"contract":"${MACHINE_READ}","tool":"${tool.name}","truncated":${truncated},"original_chars":${originalChars}`;
  return `{"status":"ok","data":${data},"meta":{${meta}}}`;
}

/** The length of the unclamped envelope. */
function wholeLength(tool: Described, data: string): number {
  return lengthWithOwnDigits(envelope(tool, "", false, "").length + data.length);
}

/** The largest number from `least` to `most` that passes `fits`, or `least` if none does. */
export function largestFitting(least: number, most: number, fits: (candidate: number) => boolean): number {
  let [low, high] = [least, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Wraps an output in the machine envelope, within `limit`. Rows go first, from the tail, and only then content. */
export function clamp(
  tool: Described,
  output: Data,
  receipt: Receipt,
  limit: number = ENVELOPE_LIMIT,
): Clamped {
  const serialise = (count?: number) => JSON.stringify({ ...dataWithRows(tool, output, count), receipt });
  const whole = serialise();
  const originalChars = wholeLength(tool, whole);
  if (originalChars <= limit) return { body: envelope(tool, whole, false, originalChars) };

  const wrap = (data: string) => envelope(tool, data, true, originalChars);
  const budget = limit - wrap("").length;
  const rows = tool.page ? pageOf(tool.page.items, output).rows : [];
  // One row always stays, or a list could never get past a huge one.
  const count =
    rows.length > 0
      ? largestFitting(1, rowsWithin(rows, budget), (n) => serialise(n).length <= budget)
      : undefined;
  const kept = count === undefined ? whole : serialise(count);
  if (count !== undefined && count < rows.length && kept.length <= budget) return { body: wrap(kept) };

  const id = newId();
  const shorten = shortener(JSON.parse(kept), keepingFirstRow(tool));
  const shownWith = (allowance: number) => ({ ...shorten(allowance), continuation: id });
  const shown = shownWith(
    largestFitting(0, budget, (allowance) => JSON.stringify(shownWith(allowance)).length <= budget),
  );
  return { body: wrap(JSON.stringify(shown)), continuation: { id, whole: kept, shown } };
}

/** A quick upper bound on the rows that fit, so that the search never serialises far more than the limit. */
function rowsWithin(rows: unknown[], budget: number): number {
  let used = 0;
  const firstOver = rows.findIndex((row) => {
    used += JSON.stringify(row).length;
    return used > budget;
  });
  return firstOver < 0 ? rows.length : firstOver;
}

function keepingFirstRow({ output, page }: Described) {
  if (!page) return output;
  return {
    ...output,
    properties: { ...output.properties, [page.items]: { ...output.properties?.[page.items], minItems: 1 } },
  };
}
