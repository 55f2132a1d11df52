import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "drizzle-orm";
import { dropBlob, type Job, type JobContext, type JobTransaction, keepBlob, ToolError } from "svc";
import {
  cardRows,
  countAgainstCap,
  counted,
  currentWorkspace,
  discardBlob,
  isCapped,
  lockBulkWrites,
  OverCap,
  quoted,
  type ResourceDefinition,
  type Rights,
  stateOf,
  type Tool,
  usedOfCap,
} from "svc/internal";
import type { ImportKind } from "../../generated/types.ts";
import { newBatch } from "./batch.ts";
import { fileToImport, inWorker } from "./file.ts";
import type { Importer, StartersBatch } from "./importer.ts";
import type { Entry } from "./kinds/shape.ts";
import { importerOf } from "./registries.ts";
import { optionsOf } from "./shown.ts";
import { type ImportRow, importRows, isWaiting } from "./tables.ts";
import { Tally } from "./tally.ts";
import { type ImportJobData, importJobOptions } from "./waiting.ts";

const READ_SECONDS = 1200;
const BATCHES_BETWEEN_REPORTS = 20;
/** An import that has committed for this long gives up its slot if none is free. */
const TURN_MS = 10_000;

/** Checks the whole file, then commits it a batch at a time. Another attempt goes on after the last batch committed. */
export function importJob(kind: ImportKind): Job<ImportJobData> {
  return {
    ...importJobOptions(kind),
    async run({ id, onlyChecksCard }, ctx) {
      const attempt = new Attempt(ctx, await importRows.get(ctx, id));
      if (onlyChecksCard) return attempt.stopIfCardClosed();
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
  readonly #resource: ResourceDefinition | undefined;
  #row: ImportRow;

  constructor(ctx: JobContext, row: ImportRow) {
    const { importer, resource } = importerOf(ctx.catalog, row.options.kind);
    this.#ctx = ctx;
    this.#importer = importer;
    this.#resource = resource;
    this.#row = row;
  }

  async run(): Promise<void> {
    if (this.#row.status === "checking" && this.#row.blob_id === null) await this.#read();
    if (this.#row.status === "checking") await this.#check();
    if (this.#row.status === "importing" && !isWaiting(this.#row)) await this.#commit();
  }

  async stopIfCardClosed(): Promise<void> {
    if (!isWaiting(this.#row) || !this.#row.card) return;
    const card = await cardRows.get(this.#ctx, this.#row.card.id);
    const state = stateOf(card);
    if (state === "pending" || state === "approved" || state === "executed") return;
    const why = card.error?.message ?? card.reason;
    await this.stop(
      `It needed an owner's approval, and its card ended as ${state}${why ? `: ${quoted(why)}` : ""}.`,
    );
  }

  stop(reason: string): Promise<void> {
    const { status, done } = this.#row;
    const kept = `It had been through ${counted(done, "record")}. Importing the file again completes it.`;
    return this.#end({ error: status === "importing" && done > 0 ? `${reason} ${kept}` : reason });
  }

  async #read(): Promise<void> {
    const { db, session, catalog, blobs, signal, workspaceId } = this.#ctx;
    const { artifact_id, options } = this.#row;
    const source = await fileToImport({ db, session, catalog, ...(await this.#rights()) }, artifact_id);
    const [blob, { refusal, entries, findings, columns }] = await blobs.readAsFile(source.blob_id, (path) =>
      blobs.writeAsFile((output) =>
        inWorker(
          "readFile",
          { path, output, options, resource: this.#resource },
          { isBackground: true, seconds: READ_SECONDS, signal, workspaceId },
        ),
      ),
    );
    const read = {
      blob_id: refusal === undefined ? await this.#ordered(blob.id) : blob.id,
      total: entries,
      findings,
      columns: columns.map(({ name, field }) => ({ name, field })),
    };
    await (refusal === undefined ? this.#save(read) : this.#end({ ...read, error: refusal }));
  }

  /** Gives the blob of the same records, in the order that their importer needs. */
  async #ordered(blobId: string): Promise<string> {
    const { order } = this.#importer;
    if (!order) return blobId;
    const batches: Entry[][] = [];
    for await (const batch of this.#batches(blobId)) batches.push(batch);
    const entries = order(batches.flat());
    async function* lines() {
      let done = 0;
      for (const { length } of batches) {
        yield Buffer.from(`${JSON.stringify(entries.slice(done, done + length))}\n`);
        done += length;
      }
    }
    return (await this.#ctx.blobs.write(lines())).id;
  }

  /** Against the workspace's records, since some rows are bad only in the light of those. */
  async #check(): Promise<void> {
    const { dry_run, skip_invalid, findings, columns } = this.#row;
    const tally = new Tally(findings, columns);
    const named = new Set<string>();
    let [done, batches] = [0, 0];
    // A capped key's import is always counted first, so that an owner is asked before anything changes.
    const isCounted = dry_run || !skip_invalid || isCapped(this.#leashOf(await this.#rights()));
    for await (const entries of isCounted ? this.#batches() : []) {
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
    if (dry_run) return this.#end({ done, findings: tally.findings });

    const rights = await this.#rights();
    const key = this.#leashOf(rights);
    const { counts, also_created } = tally.findings;
    const created = Object.values(also_created).reduce((sum, count) => sum + count, counts.created);
    const changes = created + counts.updated;
    const start = { status: "importing", done: 0 } as const;
    if (!isCapped(key) || changes === 0 || changes + (await usedOfCap(this.#ctx, key)) <= key.hourlyCap)
      return this.#save(start);
    await this.#wait(
      rights,
      `It would create ${counted(created, "record")} and update ${counts.updated}.`,
      start,
    );
  }

  /** The key whose leash holds the import, unless an owner has approved it. */
  #leashOf({ key }: Rights): Rights["key"] {
    return this.#row.is_approved ? undefined : key;
  }

  /** Files a card, and leaves the import without a job until that card closes. */
  async #wait({ askOwner }: Rights, extent: string, changes: Partial<ImportRow> = {}): Promise<void> {
    const { id, tool, artifact_id, blob_id } = this.#row;
    // A card can wait longer than a blob that is not kept lasts.
    const content = await this.#open();
    const blob = await this.#ctx.blobs.write(content).finally(() => content.destroy());
    const write = { tool, input: { artifact_id, ...optionsOf(this.#row) } };
    const summary = `Import ${this.#importer.kind} from a file. ${extent}`;
    this.#row = await this.#ctx.transaction(async (writer) => {
      await keepBlob(writer, blob);
      discardBlob(writer, blob_id as string);
      const card = await askOwner(writer, write, { summary, modules: ["imports"] });
      return importRows.update(writer, id, { ...changes, card, blob_id: blob.id });
    });
  }

  async #commit(): Promise<void> {
    let done = 0;
    let turnEnds: number | undefined;
    for await (const entries of this.#batches()) {
      done += entries.length;
      if (done <= this.#row.done) continue;
      turnEnds ??= Date.now() + TURN_MS;
      if (Date.now() > turnEnds && this.#ctx.yieldSlot()) return;
      const rights = await this.#rights();
      const mode = this.#leashOf(rights)?.writeMode ?? "run";
      if (mode === "describe") throw new ToolError("FORBIDDEN", "Its key may now only describe its writes.");
      if (mode === "card" || !(await this.#commitBatch(rights, entries, done))) {
        const { total, done: committed } = this.#row;
        return this.#wait(rights, `It has been through ${committed} of ${counted(total, "record")}.`);
      }
    }
    await this.#end({});
  }

  /** Gives false, and changes nothing, if the batch would take the key past its cap. */
  async #commitBatch(rights: Rights, entries: Entry<never>[], done: number): Promise<boolean> {
    const { catalog } = this.#ctx;
    const { module } = catalog.tools.get(this.#importer.tool) as Tool;
    const key = this.#leashOf(rights);
    try {
      this.#row = await this.#ctx.transaction(async (writer) => {
        this.#credit(writer);
        // Imports take turns, a batch each, so that every batch sees all that the others have made.
        await writer.db.execute(
          sql`select pg_advisory_xact_lock(hashtextextended('imports ' || ${currentWorkspace}, 0))`,
        );
        await lockBulkWrites(writer, module);
        const batch = this.#batch(rights, new Tally(this.#row.findings, this.#row.columns), writer);
        await this.#importer.store(batch, entries);
        const row = await importRows.update(writer, this.#row.id, {
          done,
          findings: batch.tally.findings,
          memory: batch.memory,
        });
        if (isCapped(key)) await countAgainstCap(writer, key);
        return row;
      });
      return true;
    } catch (error) {
      if (error instanceof OverCap) return false;
      throw error;
    }
  }

  #credit({ session }: JobTransaction): void {
    const { id, tool, member_id, key_id, receipt_id, run_id } = this.#row;
    session.credit?.({ import_id: id, tool, member_id, key_id, receipt_id, run_id });
  }

  async #rights(): Promise<Rights> {
    const rights = await this.#ctx.rightsOf(this.#row);
    if (rights.mayCall(this.#row.tool) && rights.mayUse("imports")) return rights;
    throw new ToolError("FORBIDDEN", `Whoever started it may no longer import ${this.#importer.kind}.`);
  }

  #batch(
    starter: Rights,
    tally: Tally,
    writer: JobTransaction | undefined,
    named = new Set<string>(),
  ): StartersBatch {
    const { member, mayCall, mayUse } = starter;
    const { db, session } = writer ?? this.#ctx;
    const caller = { db, session, member, catalog: this.#ctx.catalog, mayCall, mayUse };
    return { ...newBatch({ caller, writer, tally, row: this.#row, named }), starter };
  }

  async #open(blobId = this.#row.blob_id as string) {
    const content = await this.#ctx.blobs.open(blobId);
    if (!content) throw new ToolError("NOT_FOUND", "It waited too long to go on.");
    return content;
  }

  async *#batches(blobId?: string): AsyncIterable<Entry<never>[]> {
    const content = await this.#open(blobId);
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
    const { id, memory, blob_id, card } = { ...this.#row, ...changes };
    this.#row = await this.#ctx.transaction(async (writer) => {
      // Two jobs may have found its card closed.
      const current = await importRows.lock(writer, id);
      if (current.status === "failed") return current;
      this.#credit(writer);
      await this.#importer.finish?.(writer, memory, status);
      if (blob_id && card) await dropBlob(writer, blob_id);
      else if (blob_id) discardBlob(writer, blob_id);
      return importRows.update(writer, id, { ...changes, status, blob_id: null });
    });
  }
}
