import type { SQL } from "drizzle-orm";
import type { BlobReferences, Blobs } from "../blobs/blobs.ts";
import type { Catalog } from "../contract/catalog.ts";
import type { Door } from "../contract/definitions.ts";
import type { ToolError } from "../errors/tool-error.ts";
import type { Key, Member, Run, Workspace } from "../identity/caller.ts";
import type { Secrets } from "../identity/secrets.ts";
import type { Enqueue } from "../jobs/enqueue.ts";
import type { SendMail } from "../outbound/mail.ts";
import type { ModuleSettings } from "../settings/modules.ts";
import type { ReadDb, WriteDb } from "../storage/drizzle.ts";
import type { Page } from "../storage/page.ts";
import type { Reader, Writer } from "../storage/statement.ts";
import type { WorkspaceTable } from "../storage/workspace-table.ts";

/** What the generator knows of one tool. `generated/signatures.ts` has one for each. */
export interface Signature {
  shape: string;
  input: unknown;
  output: unknown;
  doors: Door;
  /** The output member that holds a page's rows, or `never`. */
  page: string;
  /** Present if a caller may select the members of those rows. */
  fields?: true;
  errors: string;
  events: [name: string, data: unknown];
}

export interface Facilities {
  /** Encrypts what must be stored but not read, such as a signing secret. */
  readonly secrets: Secrets;
  /** Those that modules declare, by their variables' names, and two of the server's own. */
  readonly settings: ModuleSettings & { readonly publicUrl: string; readonly allowPrivateUrls: boolean };
  /** Only a job, or an outward action that an owner has approved, can send. */
  readonly sendMail: SendMail;
}

/** The codes that a helper shared by several tools may throw, unless it names more. */
type UsualCode = "INVALID_FIELD" | "FORBIDDEN" | "NOT_FOUND";

export interface ReadContext<Code extends string = UsualCode, Who = Member | undefined>
  extends Reader,
    Omit<Facilities, "sendMail"> {
  /** Drizzle, confined to the caller's workspace. Postgres refuses any write through it. */
  readonly db: ReadDb;
  readonly door: Door;
  readonly workspace: Workspace;
  /** Undefined only when the operator calls. */
  readonly member: Who;
  /** The key in use, if a key is. */
  readonly key: Key | undefined;
  /** The agent's run that is calling, if one is. */
  readonly run: Run | undefined;
  readonly catalog: Catalog;
  readonly blobs: BlobReferences;
  /** Whether the caller's door, scopes, role and modules admit them to this tool. */
  mayCall(tool: string): boolean;
  /** Whether the caller may see this module's data. Ask before answering with another module's. */
  mayUse(module: string): boolean;
  /** An error to throw. The code must be a common one, or be listed under the tool's `errors`. */
  readonly error: (code: Code, message: string) => ToolError;
  /** A slice of an earlier answer that was cut, if this caller could still get that answer. */
  readResult(continuation: string, offset: number): Promise<{ text: string; next_offset: number | null }>;
}

/** Outside a transaction, where there is time to move bytes. */
export interface PrepareContext<Code extends string = UsualCode, Who = Member | undefined>
  extends ReadContext<Code, Who> {
  readonly blobs: Blobs;
}

export interface WriteContext<
  Code extends string = UsualCode,
  Event extends [name: string, data: unknown] = never,
  Who = Member | undefined,
> extends ReadContext<Code, Who>,
    Writer {
  /** Drizzle, inside the call's transaction. */
  readonly db: WriteDb;
  /** Puts an event in the outbox. It commits with the call, or not at all. */
  readonly emit: (...event: Event) => void;
  readonly enqueue: Enqueue;
  /** The approved card that this call carries out, if it does. */
  readonly cardId?: string;
}

type MemberFor<Tool extends Signature> = "operator" extends Tool["doors"] ? Member | undefined : Member;
type ReadContextFor<Tool extends Signature> = ReadContext<Tool["errors"], MemberFor<Tool>>;
type PrepareContextFor<Tool extends Signature> = PrepareContext<Tool["errors"], MemberFor<Tool>>;
type WriteContextFor<Tool extends Signature> = WriteContext<Tool["errors"], Tool["events"], MemberFor<Tool>>;

/** A labelled text on a card. With `before`, it is shown as a change from that. */
export interface PreviewPart {
  label: string;
  text: string;
  before?: string;
}

/** A fact that bears on a waiting card, such as when its invoice was last mailed. */
export type CardNote = Omit<PreviewPart, "before">;

/** What an owner is shown on a card. At approval the call is described again, and any difference makes it stale. */
export interface Proposal {
  /** One line that says what will happen. */
  summary: string;
  /** Exactly what will be sent or changed. */
  preview?: PreviewPart[];
  /** Everyone outside the workspace whom it reaches. */
  recipients?: string[];
  /** The state that it rests on. Name each fact as the start of a sentence, such as `The invoice's status`. */
  restsOn?: Record<string, string | number | boolean | null>;
  /**
   * For an outward action that must not happen twice, a name for it such as `refund payout <id>`. Of the cards with one
   * target that are open at the same time, at most one acts, even if they are approved together.
   */
  target?: string;
  /**
   * For a proposal whose subject keeps changing, what `execute` and `show` need of this moment. Such a call is not described
   * again, so it must never do more than its card showed.
   */
  basis?: Record<string, unknown>;
  /** Other modules whose data the card shows. */
  modules?: string[];
  /** The card only shows the call. It closes at once as `previewed`, and cannot be approved. */
  isPreviewOnly?: boolean;
  /** An owner has approved such calls beforehand, so the card executes at once. */
  isStandingApproval?: boolean;
  /** Only an owner's own click approves it. No run's envelope covers it. */
  isNeverDelegated?: boolean;
}

export interface Approved {
  /** The member id of the owner who approved. Null under a standing approval. */
  readonly approverId: string | null;
  readonly cardId: string;
  /** The receipt of this execution. */
  readonly receiptId: string;
  readonly basis: Proposal["basis"];
  /** Leaves the card `executing`, for a job that `execute` has queued to finish. */
  finishLater(): void;
}

/** What an outward `execute` has besides its reads. It throws a catalog error only if it knows that nothing went out. */
export interface Outward extends Pick<Facilities, "sendMail"> {
  /** The card's id, for a remote service that can tell a repeat. */
  readonly idempotencyKey: string;
  /** What the owner approved. */
  readonly card: Required<Pick<Proposal, "preview" | "recipients">>;
  readonly signal: AbortSignal;
}

/** A tool's output as its handler returns it: a paged list's rows are a `Page`, and its other members may be functions of the rows that fit. */
type Returned<Tool extends Signature> = {
  [Name in keyof Tool["output"]]: Name extends Tool["page"]
    ? Tool["output"][Name] extends (infer Item)[]
      ? Page<Item>
      : never
    : Tool["output"][Name] | FromRows<Tool, Tool["output"][Name]>;
};

type FromRows<Tool extends Signature, Value> = [Tool["page"]] extends [never]
  ? never
  : (rows: Tool["output"][Tool["page"] & keyof Tool["output"]]) => Value;

type Step<Tool extends Signature, Context, Result> = (input: Tool["input"], ctx: Context) => Promise<Result>;

type Commit<Tool extends Signature, Prepared> = (
  input: Tool["input"],
  prepared: Prepared,
  ctx: WriteContextFor<Tool>,
) => Promise<Returned<Tool>>;

interface CardWithBasis {
  basis: NonNullable<Proposal["basis"]>;
  result: Record<string, unknown> | null;
}

export interface Shown<Result = Record<string, unknown>> {
  preview: PreviewPart[];
  result?: Result;
  /** How many things the card names that this reader may not see. */
  withheld: number;
}

interface Described<Tool extends Signature> {
  describe: Step<Tool, ReadContextFor<Tool>, Proposal>;
  /** Asked as its reader whenever a waiting card is shown. Notes are not frozen, so they make no card stale. */
  notes?: Step<Tool, ReadContextFor<Tool>, CardNote[]>;
  /** Asked as its proposer before an owner approves. It throws a catalog error if `execute` could not work now. */
  ready?: Step<
    Tool,
    ReadContextFor<Tool> & Pick<Approved, "basis"> & { readonly canSendMail: boolean },
    void
  >;
  /** For a card with a `basis`: what this reader is shown in place of the stored preview and result. */
  show?(card: CardWithBasis, ctx: ReadContextFor<Tool>): Promise<Shown<Tool["output"]>>;
}

interface Shapes<Tool extends Signature, Prepared> {
  read: Step<Tool, PrepareContextFor<Tool>, Returned<Tool>>;
  write: Step<Tool, WriteContextFor<Tool>, Returned<Tool>>;
  /** Slow work goes in `prepare`, outside any transaction. `commit` checks the state again and writes. */
  staged: { prepare: Step<Tool, PrepareContextFor<Tool>, Prepared>; commit: Commit<Tool, Prepared> } & Pick<
    Described<Tool>,
    "notes"
  >;
  /** `describe` fills the card. `execute` runs only after approval. */
  proposal: Described<Tool> & {
    execute: Step<Tool, WriteContextFor<Tool> & Approved, Returned<Tool>>;
  };
  /** `execute` acts outside the database, at most once. `commit` then records that it did. */
  outward: Described<Tool> & {
    execute: Step<Tool, PrepareContextFor<Tool> & Outward, Prepared>;
    commit: Commit<Tool, Prepared>;
  };
}

export type HandlerFor<Tool extends Signature, Prepared = unknown> = Shapes<Tool, Prepared>[Tool["shape"] &
  keyof Shapes<Tool, Prepared>];

/** An answer as it was stored. If the call sent `fields`, a row may have nothing but its `id`. */
type Stored<Tool extends Signature> = Tool extends { fields: true }
  ? {
      [Name in keyof Tool["output"]]: Name extends Tool["page"]
        ? Selections<Tool["output"][Name]>
        : Tool["output"][Name];
    }
  : Tool["output"];

type Selections<Rows> = Rows extends (infer Row)[] ? (Partial<Row> & Pick<Row, "id" & keyof Row>)[] : never;

/**
 * For a tool whose rows have access rules of their own. It runs before a stored answer is handed out again, by a
 * replay or a continuation, and throws if the caller has lost access. `data` may be clamped, but its ids are whole.
 * Members that it returns replace the stored ones in a replay.
 */
export type RecheckFor<Tool extends Signature> = (
  original: { input: Tool["input"]; data: Stored<Tool> },
  ctx: ReadContextFor<Tool>,
) => Promise<void> | Promise<Partial<Stored<Tool>>>;

/** What each handler's file exports. The registry is held to it, so a missing or drifting handler fails `tsc`. */
export type HandlerFiles<Tools extends Record<keyof Tools, Signature>> = {
  [Name in keyof Tools]: () => Promise<{
    // biome-ignore lint/suspicious/noExplicitAny: each handler chooses its own prepared type, which is invariant
    handler: HandlerFor<Tools[Name], any>;
    recheck?: RecheckFor<Tools[Name]>;
  }>;
};

/** A module's demo data, made by calling tools as the demo workspace's owner. */
export type DemoFor<Tools extends Record<keyof Tools, Signature>> = (
  call: <Name extends keyof Tools>(
    tool: Name,
    input: Partial<Tools[Name]["input"]>,
  ) => Promise<Tools[Name]["output"]>,
  isServed: (tool: string) => boolean,
) => Promise<void>;

/** A tool as the runtime sees it, once the type checker has done its part. */
export interface ErasedTool extends Signature {
  input: Record<string, unknown>;
  output: Record<string, unknown>;
  page: never;
  events: [name: string, data: Record<string, unknown>];
}
export type ErasedHandlers = Shapes<ErasedTool, unknown>;

/** A write of one row whose SQL is known beforehand, and whose output is that row. */
export interface PlannedWrite {
  table: WorkspaceTable;
  /** The output's one member. */
  member: string;
  /** The resource's event that it emits. */
  event?: string;
  /** Whether it changes or deletes a row, which `condition` may then refer to. */
  isOfStoredRow: boolean;
  /** Equal for two of a tool's plans that have the same statement. */
  variant: string;
  /** It has no `returning`, and writes nothing unless `condition` holds and the handler would have succeeded. */
  statement(condition: SQL): SQL;
  values: Record<string, unknown>;
}

/** A generated handler also offers its work as one statement, unless the input needs more than that. */
export interface Planner {
  plan?(input: Record<string, unknown>, ctx: ReadContext): PlannedWrite | undefined;
}
