import { v7 as newId } from "uuid";
import { dispatchEvent } from "../jobs/dispatch.ts";
import type { Enqueue } from "../jobs/job.ts";
import type { Session, Transaction } from "../storage/database.ts";
import { drizzleOver, type WriteDb } from "../storage/drizzle.ts";
import { inserter } from "../storage/statement.ts";
import { mayUseModule } from "./authorise.ts";
import type { CheckedCall } from "./call.ts";
import { readContinuation } from "./continuations.ts";
import { ToolError } from "./errors.ts";
import { facilitiesOf } from "./facilities.ts";
import type { ErasedTool, ReadContext, WriteContext } from "./handler.ts";
import type { Services } from "./services.ts";
import { outbox } from "./tables.ts";

export class CallContext implements ReadContext<string> {
  readonly session: Session;
  protected readonly services: Services;
  protected readonly call: CheckedCall;
  #db: WriteDb | undefined;

  constructor(services: Services, call: CheckedCall, session: Session) {
    this.services = services;
    this.call = call;
    this.session = session;
  }

  // Made on demand, since a handler that uses prepared statements never needs it.
  get db(): WriteDb {
    this.#db ??= drizzleOver(this.session);
    return this.#db;
  }

  get catalog() {
    return this.services.catalog;
  }

  get secrets() {
    return this.services.secrets;
  }

  get settings() {
    return facilitiesOf(this.services).settings;
  }

  get door() {
    return this.call.caller.door;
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
  readonly enqueue: Enqueue;
  readonly #transaction: Transaction;
  readonly #receiptId: string;

  constructor(services: Services, call: CheckedCall, transaction: Transaction, receiptId: string) {
    super(services, call, transaction);
    this.enqueue = services.queue.enqueuer(transaction, call.caller.workspace.id);
    this.#transaction = transaction;
    this.#receiptId = receiptId;
  }

  emit = (event: string, data: Record<string, unknown>) => {
    const { name, emits } = this.call.tool;
    if (!emits.includes(event))
      throw new Error(`${name} emits ${event}, which its entry does not list under \`emits\`.`);
    const id = newId();
    this.#transaction.defer(insertEvent({ id, event, data, receipt_id: this.#receiptId }));
    this.enqueue(dispatchEvent, { id });
  };
}
