import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { type Job, type JobContext, type JobTransaction, ToolError } from "svc";
import {
  counted,
  currentWorkspace,
  discardBlob,
  lockBulkWrites,
  quoted,
  type Rights,
  type Tool,
} from "svc/internal";
import { fileToImport, inWorker } from "./file.ts";
import type { Batch, Importer } from "./importer.ts";
import type { Entry } from "./kinds/shape.ts";
import { type ImportRow, importRows } from "./tables.ts";
import { Tally } from "./tally.ts";

const READ_SECONDS = 1200;
const BATCHES_BETWEEN_REPORTS = 20;

/** Checks the whole file, then commits it a batch at a time. Another attempt goes on after the last batch committed. */
export function importJob(importer: Importer): Job<{ id: string }> {
  return {
    name: `imports.${importer.kind}`,
    timeoutSeconds: 3600,
    leaseSeconds: 15,
    concurrency: 2,
    async run({ id }, ctx) {
      const attempt = new Attempt(ctx, importer, await importRows.get(ctx, id));
      try {
        await attempt.run();
      } catch (error) {
        if (error instanceof ToolError) return attempt.stop(error.message);
        if (ctx.isLastAttempt) await attempt.stop("The server failed, and its log has the cause.");
        throw error;
      }
    },
  };
}

class Attempt {
  readonly #ctx: JobContext;
  readonly #importer: Importer;
  #row: ImportRow;

  constructor(ctx: JobContext, importer: Importer, row: ImportRow) {
    this.#ctx = ctx;
    this.#importer = importer;
    this.#row = row;
  }

  async run(): Promise<void> {
    if (this.#row.status === "checking" && this.#row.blob_id === null) await this.#read();
    if (this.#row.status === "checking") await this.#check();
    if (this.#row.status === "importing") await this.#commit();
  }

  stop(reason: string): Promise<void> {
    const { status, done } = this.#row;
    const kept = `It had been through ${counted(done, "record")}. Importing the file again completes it.`;
    return this.#end({ error: status === "importing" && done > 0 ? `${reason} ${kept}` : reason });
  }

  async #read(): Promise<void> {
    const { db, session, catalog, blobs, signal } = this.#ctx;
    const { artifact_id, options } = this.#row;
    const source = await fileToImport({ db, session, catalog, ...(await this.#rights()) }, artifact_id);
    const [blob, { refusal, entries, findings, columns }] = await blobs.readAsFile(source.blob_id, (path) =>
      blobs.writeAsFile((output) =>
        inWorker(
          "readFile",
          { path, output, options },
          { isBackground: true, seconds: READ_SECONDS, signal },
        ),
      ),
    );
    const read = {
      blob_id: blob.id,
      total: entries,
      findings,
      columns: columns.map(({ name, field }) => ({ name, field })),
    };
    await (refusal === undefined ? this.#save(read) : this.#end({ ...read, error: refusal }));
  }

  /** Against the workspace's records, since some rows are bad only in the light of those. */
  async #check(): Promise<void> {
    const { dry_run, skip_invalid, findings, columns } = this.#row;
    const tally = new Tally(findings, columns);
    const named = new Set<string>();
    let [done, batches] = [0, 0];
    for await (const entries of dry_run || !skip_invalid ? this.#batches() : []) {
      await this.#importer.store(this.#batch(await this.#rights(), tally, undefined, named), entries);
      done += entries.length;
      if (!dry_run) named.clear();
      if (++batches % BATCHES_BETWEEN_REPORTS === 0) await this.#save({ done });
    }
    const { invalid } = tally.findings.counts;
    if (invalid > 0 && !skip_invalid) {
      const error = `The file has ${counted(invalid, "bad row")}, so nothing ${dry_run ? "would be" : "was"} imported. Mend the file, or import the rest with --skip-invalid.`;
      const { counts, problems } = tally.findings;
      const undone = { ...findings, problems, counts: { ...counts, created: 0, updated: 0, unchanged: 0 } };
      return this.#end({ error, done, findings: dry_run ? tally.findings : undone });
    }
    await (dry_run
      ? this.#end({ done, findings: tally.findings })
      : this.#save({ status: "importing", done: 0 }));
  }

  async #commit(): Promise<void> {
    let done = 0;
    for await (const entries of this.#batches()) {
      done += entries.length;
      if (done <= this.#row.done) continue;
      const rights = await this.#rights();
      const { module } = this.#ctx.catalog.tools.get(this.#importer.tool) as Tool;
      this.#row = await this.#ctx.transaction(async (writer) => {
        this.#credit(writer);
        // Imports take turns, a batch each, so that every batch sees all that the others have made.
        await writer.db.execute(
          sql`select pg_advisory_xact_lock(hashtextextended('imports ' || ${currentWorkspace}, 0))`,
        );
        await lockBulkWrites(writer, module);
        const batch = this.#batch(rights, new Tally(this.#row.findings, this.#row.columns), writer);
        await this.#importer.store(batch, entries);
        return importRows.update(writer, this.#row.id, {
          done,
          findings: batch.tally.findings,
          memory: batch.memory,
        });
      });
    }
    await this.#end({});
  }

  #credit({ session }: JobTransaction): void {
    const { id, tool, member_id, key_id } = this.#row;
    session.credit?.({ import_id: id, tool, member_id, key_id: key_id ?? undefined });
  }

  async #rights(): Promise<Rights> {
    const rights = await this.#ctx.rightsOf(this.#row);
    if (rights.mayCall(this.#row.tool) && rights.mayUse("imports")) return rights;
    throw new ToolError("FORBIDDEN", `Whoever started it may no longer import ${this.#importer.kind}.`);
  }

  #batch(
    { member, mayCall }: Rights,
    tally: Tally,
    writer: JobTransaction | undefined,
    named = new Set<string>(),
  ): Batch {
    const { db, session } = writer ?? this.#ctx;
    const { created_at, memory, other_tools } = this.#row;
    const allowed = other_tools.filter(mayCall);
    return {
      db,
      session,
      writer,
      member,
      startedAt: created_at,
      tally,
      memory: { ...memory },
      may: (tool) => allowed.includes(tool),
      made(plural, name, key = name.toLowerCase()) {
        if (!named.has(`${plural} ${key}`)) tally.made(plural, quoted(name));
        named.add(`${plural} ${key}`);
      },
    };
  }

  async *#batches(): AsyncIterable<Entry<never>[]> {
    const content = await this.#ctx.blobs.open(this.#row.blob_id as string);
    if (!content) throw new ToolError("NOT_FOUND", "It waited too long to go on.");
    let rest = "";
    for await (const chunk of content.setEncoding("utf8")) {
      const lines = (chunk as string).split("\n");
      lines[0] = rest + lines[0];
      rest = lines.pop() as string;
      for (const line of lines) {
        // The embedded database never yields to the event loop, so other calls get their turn here.
        await sleep(1, undefined, { signal: this.#ctx.signal });
        yield JSON.parse(line);
      }
    }
  }

  async #save(changes: Partial<ImportRow>): Promise<void> {
    this.#row = await this.#ctx.transaction((writer) => importRows.update(writer, this.#row.id, changes));
  }

  async #end(changes: Partial<ImportRow>): Promise<void> {
    const status = changes.error ? "failed" : "completed";
    const { id, memory, blob_id } = { ...this.#row, ...changes };
    this.#row = await this.#ctx.transaction(async (writer) => {
      this.#credit(writer);
      await this.#importer.finish?.(writer, memory, status);
      if (blob_id) discardBlob(writer, blob_id);
      return importRows.update(writer, id, { ...changes, status, blob_id: null });
    });
  }
}
