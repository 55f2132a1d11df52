import { quoted } from "svc/internal/text";
import type { Entry, ReadOptions, Shape } from "../kinds/shape.ts";
import { RowProblem, type Tally } from "../tally.ts";
import { bodyOf } from "./body.ts";
import { checkBindings } from "./columns.ts";
import { localeNamed, Survey } from "./conventions.ts";
import { Groups } from "./groups.ts";
import { type Line, undecided } from "./source.ts";
import { Spellings } from "./spellings.ts";
import type { Table } from "./table.ts";
import { ValueReader } from "./values.ts";

export async function* entriesOf(
  table: Table,
  shape: Shape,
  options: ReadOptions,
  tally: Tally,
): AsyncIterable<Entry[]> {
  if (table.source.names?.length === 0 && table.sample.length === 0) return;
  checkBindings(shape, table.headers, options.map ?? {}, table.bindings);
  const locale = options.locale === undefined ? undefined : localeNamed(options.locale);
  const { isExact } = table;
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
      shape.survey?.(textsOf(line));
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
  for (const warning of shape.warningsFor?.(mapped, table) ?? []) tally.warn(warning);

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
