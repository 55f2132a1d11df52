import type { Batch } from "../batch.ts";
import { MOST_CHANGES, REPEATED, type RowProblem } from "../tally.ts";
import type { Pending } from "../write.ts";
import { changesOf, type Result, sampleOf, type Update } from "./changes.ts";
import { changedPaths } from "./past.ts";
import type { Candidate, Sought } from "./pool.ts";
import { Profile } from "./profile.ts";
import type { Subject } from "./subject.ts";

const MOST_SAMPLED = 8;

/** What becomes of each record that a batch's rows have taken or made, and how the report counts it. */
export class Outcomes {
  readonly #batch: Batch;
  readonly #subject: Subject;
  readonly #rows = new Map<Candidate, [Sought, ...Sought[]]>();

  constructor(batch: Batch, subject: Subject) {
    this.#batch = batch;
    this.#subject = subject;
  }

  /** Call it before the candidate takes on `after`. */
  add(row: Sought, candidate: Candidate, after: Profile): void {
    const earlier = this.#rows.get(candidate);
    if (!earlier) return void this.#rows.set(candidate, [row]);
    earlier.push(row);
    if (changedPaths(this.#subject.merged, candidate.profile.values, after.values).length > 0)
      this.#batch.tally.note(REPEATED, `line ${row.line} over ${earlier[0].line}`);
  }

  /** `write` gets the records that are new or changed, and gives those that it refused. */
  async settle(write: (pending: Pending[]) => Promise<Map<Pending, RowProblem>>): Promise<void> {
    const { tally, listsChanges, sample } = this.#batch;
    const { merged, rules, tracked, mayQuote } = this.#subject;
    const results = [...this.#rows].map(([{ profile, stored }, rows]) => ({
      rows,
      pending: { row: profile.values, before: stored } as Pending,
      paths: stored ? changedPaths(merged, stored, profile.values) : [],
    }));
    const refused = await write(
      results.flatMap(({ pending, paths }) => (!pending.before || paths.length > 0 ? pending : [])),
    );

    const { counts, changes = [] } = tally.findings;
    const updates: Update[] = [];
    const sampled: Result[] = [];
    for (const { rows, pending, paths } of results) {
      const [{ line, profile }] = rows;
      const problem = refused.get(pending);
      if (problem) {
        tally.reject(line, [problem], rows.length);
        continue;
      }
      const { before, row: after } = pending;
      const shown = paths.filter((path) => !path.startsWith("_"));
      const outcome = !before ? "created" : shown.length > 0 ? "updated" : "unchanged";
      counts[outcome]++;
      if (sample) sampled.push({ line, outcome, given: profile.values, after });
      counts.merged += rows.length - 1;
      if (!before || shown.length === 0 || changes.length + updates.length >= MOST_CHANGES) continue;
      const { name } = new Profile(before, { name: rules.name });
      updates.push({ line, name, given: profile.values, before, after, paths: shown });
    }
    if (listsChanges && mayQuote) tally.list(await changesOf(this.#batch, tracked, updates));
    if (!sample || !mayQuote) return;
    const first = sampled.sort((a, b) => a.line - b.line).slice(0, MOST_SAMPLED - sample.length);
    sample.push(...(await sampleOf(this.#batch, this.#subject, first)));
  }
}
