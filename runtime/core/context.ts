import { v7 as newId } from "uuid";
import type { Session, Transaction } from "../storage/database.ts";
import { drizzleOver, type WriteDb } from "../storage/drizzle.ts";
import { inserter } from "../storage/statement.ts";
import { mayUseModule } from "./authorise.ts";
import type { CheckedCall } from "./call.ts";
import type { Catalog } from "./catalog.ts";
import { readContinuation } from "./continuations.ts";
import { ToolError } from "./errors.ts";
import type { ErasedTool, ReadContext, WriteContext } from "./handler.ts";
import { outbox } from "./tables.ts";

export class CallContext implements ReadContext<string> {
  readonly catalog: Catalog;
  readonly session: Session;
  protected readonly call: CheckedCall;
  #db: WriteDb | undefined;

  constructor(catalog: Catalog, call: CheckedCall, session: Session) {
    this.catalog = catalog;
    this.call = call;
    this.session = session;
  }

  // Made on demand, since a handler that uses prepared statements never needs it.
  get db(): WriteDb {
    this.#db ??= drizzleOver(this.session);
    return this.#db;
  }

  get workspace() {
    return this.call.caller.workspace;
  }

  get member() {
    return this.call.caller.member;
  }

  get key() {
    return this.call.caller.key;
  }

  // Arrow functions, so that a handler may destructure its context.
  mayUse = (module: string) => mayUseModule(this.catalog, this.call.caller, module);

  error = (code: string, message: string) => new ToolError(code, message);

  readResult = (continuation: string, offset: number) =>
    readContinuation(this, this.call.caller, continuation, offset);
}

const insertEvent = inserter(outbox);

export class TransactionContext extends CallContext implements WriteContext<string, ErasedTool["events"]> {
  readonly canWrite = true;
  readonly #transaction: Transaction;
  readonly #receiptId: string;

  constructor(catalog: Catalog, call: CheckedCall, transaction: Transaction, receiptId: string) {
    super(catalog, call, transaction);
    this.#transaction = transaction;
    this.#receiptId = receiptId;
  }

  emit = (event: string, data: Record<string, unknown>) => {
    const { name, emits } = this.call.tool;
    if (!emits.includes(event))
      throw new Error(`${name} emits ${event}, which its entry does not list under \`emits\`.`);
    this.#transaction.defer(insertEvent({ id: newId(), event, data, receipt_id: this.#receiptId }));
  };
}
