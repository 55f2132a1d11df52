// Runs in a worker process.

import { open } from "node:fs/promises";
import type { ResourceDefinition } from "svc/internal";
import { ToolError } from "svc/workers";
import type { ImportField, ImportLayout } from "../../../generated/types.ts";
import { shapeOf } from "../kinds/index.ts";
import { recordRules } from "../kinds/records.ts";
import type { ReadOptions } from "../kinds/shape.ts";
import { rulesOf } from "../match/rules.ts";
import { type Findings, Tally } from "../tally.ts";
import { entriesOf } from "./entries.ts";
import { sourcesIn } from "./open.ts";
import { columnsOf, findTable, layoutOf, type ShownColumn } from "./table.ts";

/** A batch is one transaction, and on the embedded database every other call waits for it. */
const BATCH = { entries: 500, characters: 2 ** 20 };

export interface Reading {
  fields: ImportField[];
  columns: ShownColumn[];
  layout: ImportLayout;
  findings: Findings;
  /** How many records the file comes to. */
  entries: number;
  /** The first of them, each batch as JSON. */
  batches: string[];
  /** Why the file as a whole cannot be imported. */
  refusal?: string;
}

/** Reads and checks the whole file. Its records go to `output`, a batch on each line. */
export async function readFile(input: {
  path: string;
  output?: string;
  options: ReadOptions;
  resource?: ResourceDefinition;
  /** How many of the first batches to give back. */
  kept?: number;
}): Promise<Reading> {
  const { options } = input;
  const shape = shapeOf(options, input.resource);
  const rules = { ...rulesOf(input.resource), ...(options.properties && recordRules(options.properties)) };
  const tally = new Tally();
  const fields = shape.fields.map(({ name }) => ({
    name,
    is_required: shape.required.some(([first]) => first === name),
  }));
  const layout: ImportLayout = { columns: [], sheet: null, sheets: [], date_orders: [], decimal_marks: [] };
  const reading: Reading = { fields, columns: [], layout, findings: tally.findings, entries: 0, batches: [] };
  const output = input.output === undefined ? undefined : await open(input.output, "w");
  let [batch, size]: [string[], number] = [[], 0];
  async function flush(): Promise<void> {
    if (batch.length === 0) return;
    const text = `[${batch.join()}]\n`;
    if (reading.batches.length < (input.kept ?? 0)) reading.batches.push(text);
    await output?.appendFile(text);
    [batch, size] = [[], 0];
  }
  try {
    const sources = await sourcesIn(input.path, options, shape, tally);
    layout.sheets = sources[0]?.sheets ?? [];
    const table = await findTable(sources, shape, options.map ?? {}, tally);
    layout.sheet = table.source.sheet ?? null;
    layout.columns = layoutOf(table, shape);
    reading.columns = columnsOf(layout.columns);
    tally.columns = reading.columns;
    for await (const entries of entriesOf(table, shape, rules, options, tally, layout)) {
      reading.entries += entries.length;
      for (const entry of entries) {
        const text = JSON.stringify(entry);
        size += text.length;
        if (batch.push(text) >= BATCH.entries || size >= BATCH.characters) await flush();
      }
    }
    await flush();
    if (tally.findings.counts.rows === 0) tally.warn("The file has no rows.");
    return reading;
  } catch (error) {
    if (!(error instanceof ToolError)) throw error;
    return { ...reading, findings: new Tally().findings, entries: 0, batches: [], refusal: error.message };
  } finally {
    await output?.close();
  }
}
