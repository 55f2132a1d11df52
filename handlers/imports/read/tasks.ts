// Runs in a worker process.

import { open } from "node:fs/promises";
import { headOf, quoted, storableText } from "svc/internal/text";
import { ToolError } from "svc/workers";
import type { ImportColumn, ImportField } from "../../../generated/types.ts";
import { shapeOf } from "../kinds/index.ts";
import type { Entry, ReadOptions, Shape } from "../kinds/shape.ts";
import { type Findings, RowProblem, Tally } from "../tally.ts";
import { bodyOf } from "./body.ts";
import { checkBindings, nameOfColumn } from "./columns.ts";
import { localeNamed, Survey } from "./conventions.ts";
import { Groups } from "./groups.ts";
import { sourcesIn } from "./open.ts";
import { isBlank, type Line, textOf, undecided } from "./source.ts";
import { Spellings } from "./spellings.ts";
import { findTable, type Table } from "./table.ts";
import { ValueReader } from "./values.ts";

/** A batch is one transaction, and on the embedded database every other call waits for it. */
const BATCH = { entries: 500, characters: 2 ** 20 };
const EXAMPLES = { count: 3, length: 60 };

export interface Reading {
  fields: ImportField[];
  columns: (ImportColumn & { examples: string[] })[];
  findings: Findings;
  /** How many records the file comes to. */
  entries: number;
  /** Why the file as a whole cannot be imported. */
  refusal?: string;
}

/** Reads and checks the whole file. Its records go to `output`, a batch on each line. */
export async function readFile(input: {
  path: string;
  output?: string;
  options: ReadOptions;
}): Promise<Reading> {
  const { options } = input;
  const shape = shapeOf(options);
  const tally = new Tally();
  const fields = shape.fields.map(({ name }) => ({
    name,
    is_required: shape.required.some(([first]) => first === name),
  }));
  const reading: Reading = { fields, columns: [], findings: tally.findings, entries: 0 };
  const output = input.output === undefined ? undefined : await open(input.output, "w");
  let [batch, size]: [string[], number] = [[], 0];
  async function flush(): Promise<void> {
    if (batch.length > 0) await output?.appendFile(`[${batch.join()}]\n`);
    [batch, size] = [[], 0];
  }
  try {
    const table = await findTable(
      await sourcesIn(input.path, options.sheet, tally),
      shape,
      options.map ?? {},
      tally,
    );
    reading.columns = columnsOf(table);
    tally.columns = reading.columns;
    for await (const entries of entriesOf(table, shape, options, tally)) {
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
    return { ...reading, findings: new Tally().findings, entries: 0, refusal: error.message };
  } finally {
    await output?.close();
  }
}

function columnsOf({ headers, bindings, sample }: Table): Reading["columns"] {
  return headers.flatMap((header, index) => {
    const cells = sample.map(({ cells }) => cells[index]).filter((cell) => !isBlank(cell));
    const examples = cells
      .slice(0, EXAMPLES.count)
      .map((cell) => storableText(headOf(textOf(cell), EXAMPLES.length)));
    const fields = bindings.filter((binding) => binding.index === index).map(({ field }) => field.name);
    const name = nameOfColumn(headers, index);
    if (fields.length > 0) return fields.map((field): Reading["columns"][0] => ({ name, field, examples }));
    return header || examples.length > 0 ? [{ name, field: null, examples }] : [];
  });
}

async function* entriesOf(
  table: Table,
  shape: Shape,
  options: ReadOptions,
  tally: Tally,
): AsyncIterable<Entry[]> {
  if (table.source.names?.length === 0 && table.sample.length === 0) return;
  checkBindings(shape, table.headers, options.map ?? {}, table.bindings);
  const locale = options.locale === undefined ? undefined : localeNamed(options.locale);
  const isExact = shape.exported.every((name) => table.headers.includes(name));
  const mapped = new Set(table.bindings.map(({ field }) => field.name));
  const reader = new ValueReader(table, isExact, options.currency?.toUpperCase());
  const textsOf = (line: Line) => (field: string) => reader.text(line, field);
  // A faulty line keeps what key it shows and is never skipped, or its invoice would come in short of it.
  const keyOf = (line: Line) => shape.keyOf(textsOf(line)) || `\0${line.number}`;
  const reasonToSkip = (line: Line) => (line.fault ? undefined : shape.reasonToSkip?.(textsOf(line)));
  const groups = new Groups<Entry & { isBad: boolean }>();
  const { uniqueField = "" } = shape;
  const spellings = uniqueField ? new Spellings() : undefined;

  const survey = new Survey(table, isExact);
  let hasCurrency = mapped.has("currency");
  let hasRows = false;
  for await (const lines of bodyOf(table, isExact)) {
    for (const line of lines) {
      survey.observe(line, reader);
      if (reasonToSkip(line)) continue;
      groups.survey(keyOf(line), line.number);
      spellings?.survey(reader.text(line, uniqueField));
      hasCurrency ||= reader.currencyOn(line) !== undefined;
      hasRows = true;
    }
  }
  if (shape.needsCurrency && hasRows && !hasCurrency)
    throw undecided("The file names no currency. Give one with --currency, such as USD or EUR.");
  reader.marks = survey.marks(locale);
  reader.orders = survey.orders(locale);
  for (const warning of shape.warningsFor?.(mapped) ?? []) tally.warn(warning);

  function fold(group: (Entry & { isBad: boolean })[] | undefined): Entry[] {
    const good = group?.filter(({ isBad }) => !isBad) ?? [];
    const [first] = good;
    if (!first) return [];
    try {
      if (shape.hasLineItems && good.length !== group?.length)
        throw new RowProblem(null, "Another line of the same invoice is bad.");
      const values = shape.fold(good, { tally, mapped, isExact });
      if (spellings?.hasOther(values[uniqueField] as string)) values.is_spelt_otherwise = true;
      tally.findings.counts.merged += good.length - 1;
      return [{ line: first.line, values }];
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      tally.reject(error.line ?? first.line, [error], good.length);
      return [];
    }
  }

  function take(line: Line): Entry[] {
    tally.findings.counts.rows++;
    const reason = reasonToSkip(line);
    if (reason) {
      tally.skip(reason, `${quoted(reader.text(line, "type"))} on line ${line.number}`);
      return [];
    }
    const { values, problems } = reader.read(line);
    if (line.fault) problems.splice(0, Infinity, new RowProblem(null, line.fault));
    if (problems.length > 0) tally.reject(line.number, problems);
    return fold(
      groups.add(keyOf(line), line.number, { line: line.number, values, isBad: problems.length > 0 }),
    );
  }

  for await (const lines of bodyOf(table, isExact, tally)) yield lines.flatMap(take);
  yield fold(groups.finish());
}
