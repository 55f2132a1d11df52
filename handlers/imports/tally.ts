import type { ImportChange, ImportColumn, ImportCounts, ImportProblem } from "../../generated/types.ts";

const MOST_PROBLEMS = 200;
const MOST_EXAMPLES = 5;
export const MOST_CHANGES = 200;

export const REPEATED = "Rows that are the same record as another row, and replace its values";

/** What is wrong with one row. It is no `Error`, since a stack for each of 100,000 bad rows would be slow. */
export class RowProblem {
  readonly field: string | null;
  readonly reason: string;
  /** If it is not the record's first line. */
  readonly line: number | undefined;

  constructor(field: string | null, reason: string, line?: number) {
    this.field = field;
    this.reason = reason;
    this.line = line;
  }
}

/** All that an import has to report. It is stored with each batch, and its size has a bound. */
export interface Findings {
  counts: ImportCounts;
  skipped: Record<string, number>;
  also_created: Record<string, number>;
  problems: ImportProblem[];
  notes: { text: string; count: number; examples: string[] }[];
  /** In a dry run, if its starter may read the records. */
  changes?: ImportChange[];
  /** For each kind of record whose stored values the report shows, the tools that read it. */
  readers?: string[][];
}

export class Tally {
  readonly findings: Findings;
  columns: ImportColumn[];

  constructor(findings?: Findings, columns: ImportColumn[] = []) {
    const counts = { rows: 0, created: 0, updated: 0, unchanged: 0, merged: 0, skipped: 0, invalid: 0 };
    this.findings = structuredClone(findings) ?? {
      counts,
      skipped: {},
      also_created: {},
      problems: [],
      notes: [],
    };
    this.columns = columns;
  }

  warn(text: string): void {
    this.findings.notes.push({ text, count: 0, examples: [] });
  }

  /** Counts one more case of something that the reader of the report should know. `text` is a fixed phrase. */
  note(text: string, example: string): void {
    const { notes } = this.findings;
    const note = notes.find((other) => other.text === text) ?? { text, count: 0, examples: [] };
    if (note.count++ === 0) notes.push(note);
    if (note.examples.length < MOST_EXAMPLES && !note.examples.includes(example)) note.examples.push(example);
  }

  skip(reason: string, example: string): void {
    const { counts, skipped } = this.findings;
    counts.skipped++;
    skipped[reason] = (skipped[reason] ?? 0) + 1;
    this.note(`Skipped as ${reason.replaceAll("_", " ")}`, example);
  }

  /** Something that a row names, and that was not there yet. */
  made(plural: string, quotedName: string): void {
    const { also_created } = this.findings;
    also_created[plural] = (also_created[plural] ?? 0) + 1;
    this.note(`New ${plural.replaceAll("_", " ")}`, quotedName);
  }

  list(changes: ImportChange[]): void {
    this.findings.changes = [...(this.findings.changes ?? []), ...changes].sort((a, b) => a.line - b.line);
  }

  /** Notes that the report shows a stored value, which takes one of these tools to read. */
  quotes(tools: string[]): void {
    const { readers = [] } = this.findings;
    if (!readers.some((known) => known.join() === tools.join())) this.findings.readers = [...readers, tools];
  }

  reject(line: number, found: RowProblem[], rows = 1): void {
    const { counts, problems } = this.findings;
    counts.invalid += rows;
    for (const { field, reason } of found.slice(0, MOST_PROBLEMS - problems.length)) {
      const column = field && (this.columns.find((other) => other.field === field)?.name ?? field);
      problems.push({ line, column, reason });
    }
  }
}

export function reportOf({ notes, problems, readers: _, ...rest }: Findings) {
  const warnings = notes.map(({ text, count, examples }) =>
    count === 0
      ? text
      : `${text}: ${count} (${examples.join(", ")}${count > MOST_EXAMPLES && examples.length === MOST_EXAMPLES ? ", …" : ""}).`,
  );
  return { ...rest, warnings, problems: problems.toSorted((a, b) => a.line - b.line) };
}
