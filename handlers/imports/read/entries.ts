import { quoted } from "svc/internal/text";
import type { ImportLayout } from "../../../generated/types.ts";
import type { Entry, ReadOptions, Shape } from "../kinds/shape.ts";
import type { Rules } from "../match/fit.ts";
import { RowProblem, type Tally } from "../tally.ts";
import { bodyOf } from "./body.ts";
import { checkBindings } from "./columns.ts";
import { localeNamed, Survey } from "./conventions.ts";
import { Groups } from "./groups.ts";
import { type Row, RowsOfFile } from "./rows.ts";
import { type Line, textOf, undecided } from "./source.ts";
import { Spellings } from "./spellings.ts";
import type { Table } from "./table.ts";
import { ValueReader } from "./values.ts";

interface Read extends Entry {
  key: string;
  ownId: string | undefined;
  isBad: boolean;
}

/**
 * The file's records, in two passes: one that learns how the file is written, and one that reads it. What the first
 * learns goes into `learnt`.
 */
export async function* entriesOf(
  table: Table,
  shape: Shape,
  rules: Rules,
  options: ReadOptions,
  tally: Tally,
  learnt: Pick<ImportLayout, "date_orders" | "decimal_marks">,
): AsyncIterable<Row[]> {
  if (table.source.names?.length === 0 && table.sample.length === 0) return;
  checkBindings(shape, table.headers, options.map ?? {}, table.bindings);
  const locale = options.locale === undefined ? undefined : localeNamed(options.locale);
  const { isExact } = table;
  const mapped = new Set(table.bindings.map(({ field }) => field.name));
  const reader = new ValueReader(table, options.currency?.toUpperCase(), options.timeZone ?? "UTC", tally);
  const textsOf = (line: Line) => (field: string) => reader.text(line, field);
  const rows = shape.hasLineItems ? undefined : new RowsOfFile(rules, shape.keyOf, tally);
  // A faulty line keeps what key it shows and is never skipped, or its invoice would come in short of it.
  const keyOf = (line: Line) => (rows ?? shape).keyOf(textsOf(line));
  const reasonToSkip = (line: Line) => (line.fault ? undefined : shape.reasonToSkip?.(textsOf(line)));
  const groups = new Groups<Read>();
  const { uniqueField = "" } = shape;
  const spellings = uniqueField ? new Spellings() : undefined;

  const survey = new Survey(table, isExact);
  let hasCurrency = mapped.has("currency");
  let hasRows = false;
  for await (const lines of bodyOf(table, isExact)) {
    for (const line of lines) {
      survey.observe(line, reader);
      if (reasonToSkip(line)) continue;
      shape.survey?.(textsOf(line));
      const key = keyOf(line);
      groups.survey(key, line.number);
      if (!key) rows?.survey(textsOf(line));
      spellings?.survey(reader.text(line, uniqueField));
      hasCurrency ||= reader.currencyOn(line) !== undefined;
      hasRows = true;
    }
  }
  if (shape.needsCurrency && hasRows && !hasCurrency)
    throw undecided("The file names no currency. Give one with --currency, such as USD or EUR.");
  reader.marks = survey.marks(locale);
  learnt.decimal_marks = [...new Set([...reader.marks.values(), ...survey.provenMarks()])];
  reader.orders = survey.orders(locale);
  learnt.date_orders = [...new Set(reader.orders.values())];
  for (const warning of shape.warningsFor?.(mapped, table) ?? []) tally.warn(warning);

  const ownIds = isExact ? table.headers.indexOf(options.kind === "records" ? "_id" : "id") : -1;

  // Under the header Name, a surname may be all that an earlier import stored as the name.
  const surname = table.bindings.find(
    ({ field, header }) => field.name === "last_name" && /^name$/i.test(header),
  );

  /** The record of these lines, unless there is none to be made. */
  function folded(lines: Read[], isWhole = true): Row[] {
    const [first] = lines;
    if (!first) return [];
    try {
      if (!isWhole) throw new RowProblem(null, "Another line of the same invoice is bad.");
      const values = shape.fold(lines, { tally, mapped, isExact });
      if (spellings?.hasOther(values[uniqueField] as string)) values.is_spelt_otherwise = true;
      if (surname) values._surname = first.values[surname.field.name];
      tally.findings.counts.merged += lines.length - 1;
      return [{ line: first.line, values, ownId: first.ownId }];
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      tally.reject(error.line ?? first.line, [error], lines.length);
      return [];
    }
  }

  function recordsOf(group: Read[] = []): Row[] {
    const good = group.filter(({ isBad }) => !isBad);
    if (!rows) return folded(good, good.length === group.length);
    const each = good.flatMap((read) => folded([read]));
    return rows.records(each, group[0]?.key ?? "");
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
    const ownId = textOf(line.cells[ownIds]) || undefined;
    const read = { line: line.number, values, key: keyOf(line), ownId, isBad: problems.length > 0 };
    if (read.key) return recordsOf(groups.add(read.key, line.number, read));
    const single = read.isBad ? [] : folded([read]).map((row) => rows?.single(row, textsOf(line)) ?? row);
    return [...recordsOf(groups.finish()), ...single];
  }

  for await (const lines of bodyOf(table, isExact, tally)) yield lines.flatMap(take);
  yield recordsOf(groups.finish());
}
