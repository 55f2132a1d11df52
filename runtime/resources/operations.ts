import { registry } from "../contract/catalog.ts";
import type { Operation, OperationDefinition, Transfer } from "../contract/resource.ts";
import type { Planner, WriteContext } from "../core/handler.ts";
import type { Values } from "../storage/drizzle.ts";
import { plansOf } from "./plans.ts";
import type { ResourceRows } from "./rows.ts";
import { upsertOf } from "./upsert.ts";

type Handler = (input: Values, ctx: WriteContext) => Promise<Values>;

/** What the imports module adds to the runtime. These tools require it, so it is there whenever they are. */
export type TransferHandlers = Record<Transfer, (kind: string, input: never, ctx: never) => Promise<object>>;
const transferHandlers = registry<TransferHandlers>("transferHandlers");

const transferring = (transfer: Transfer) => (rows: ResourceRows) => (input: Values, ctx: WriteContext) => {
  const [handlers] = transferHandlers(ctx.catalog) as [TransferHandlers];
  return handlers[transfer](
    rows.resource.import?.kind as string,
    input as never,
    ctx as never,
  ) as Promise<Values>;
};

const HANDLERS: Record<Operation, (rows: ResourceRows, idField: string) => Handler> = {
  create: (rows) => async (input, ctx) => one(rows, await rows.insert(ctx, input)),
  get: (rows, idField) => async (input, ctx) => one(rows, await rows.get(ctx, input[idField] as string)),
  list: (rows) => async (input, ctx) => ({ [rows.resource.answers.many]: await rows.list(ctx, input) }),
  update:
    (rows, idField) =>
    async ({ [idField]: id, ...changes }, ctx) =>
      one(rows, await rows.update(ctx, id as string, changes)),
  upsert: upsertOf,
  delete: (rows, idField) => async (input, ctx) =>
    one(rows, await rows.remove(ctx, input[idField] as string)),
  summary: (rows) => async (input, ctx) => ({ groups: await rows.summary(ctx, input) }),
  import: transferring("import"),
  export: transferring("export"),
};

const PLANS: Partial<
  Record<Operation, (plans: ReturnType<typeof plansOf>, idField: string) => Planner["plan"]>
> = {
  create: (plans) => (input, ctx) => plans.insert(ctx, input),
  update:
    (plans, idField) =>
    ({ [idField]: id, ...changes }, ctx) =>
      plans.update(ctx, id as string, changes),
  delete: (plans, idField) => (input) => plans.remove(input[idField] as string),
};

const one = ({ resource }: ResourceRows, row: Values) => ({ [resource.answers.one]: row });

/** What the registry loads in place of a handler's file. Its contract comes from the same definition, so they agree. */
export function generatedHandler(
  rows: Pick<ResourceRows, "resource">,
  operation: Operation,
): { handler: never } {
  const { idField = "" } = rows.resource.operations[operation] as OperationDefinition;
  const plan = PLANS[operation]?.(plansOf(rows as ResourceRows), idField);
  return { handler: Object.assign(HANDLERS[operation](rows as ResourceRows, idField), { plan }) as never };
}
