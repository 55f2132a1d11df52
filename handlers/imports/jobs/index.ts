import type { CardWatcher, JobsFor, SwitchedOn, TransferHandlers } from "svc/internal";
import { importJob } from "../job.ts";
import { offeredKinds } from "../registries.ts";
import { exportResource } from "../resource/export.ts";
import { startImport } from "../start.ts";
import { checkCards, hasCard } from "../waiting.ts";

export const transferHandlers: TransferHandlers[] = [
  {
    import: (kind, input, ctx) => startImport(ctx, kind, input),
    export: (kind, input, ctx) => exportResource(ctx, kind, input),
  },
];

export const jobsFor: JobsFor[] = [
  (catalog) => offeredKinds(catalog).flatMap(({ kind, import: tool }) => (tool ? importJob(kind) : [])),
];

export const cardWatchers: CardWatcher[] = [
  async ({ id, held_by }, transaction) => {
    if (held_by !== null) await checkCards(transaction, hasCard(id));
  },
];

/** While the module was off, nothing told its imports of their cards. */
export const onSwitchedOn: SwitchedOn[] = [
  { module: "imports", run: (transaction) => checkCards(transaction) },
];
