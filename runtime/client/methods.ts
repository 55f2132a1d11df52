import type { ALWAYS_SELECTED } from "../contract/selection.ts";
import type { CallOptions } from "./call.ts";
import type { ClientErrorCode, SvcError } from "./errors.ts";

type Json<Body> = Body extends { content: { "application/json": infer Value } } ? Value : never;
type Flat<Members> = { [Name in keyof Members]: Members[Name] };
/** openapi-typescript describes an object without members as one that takes any. */
type Declared<Members> = [Members] extends [never]
  ? unknown
  : string extends keyof Members
    ? unknown
    : Members;
type PathOf<Operation> = Operation extends { parameters: { path: infer Members } } ? Members : never;
type BodyOf<Operation> = Operation extends { requestBody?: infer Body } ? Json<Body> : never;
type Closed<Members> = keyof Members extends never ? Record<string, never> : Flat<Members>;

/** An operation's path parameters and body, as one object. */
export type InputOf<Operation> = Closed<Declared<PathOf<Operation>> & Declared<BodyOf<Operation>>>;

/** The body of an operation's own success. What a key's leash answers in its place is thrown. */
export type AnswerOf<Operation> = Operation extends { responses: infer Responses }
  ? Own<
      Exclude<
        Json<{ [Status in keyof Responses]: IfSuccess<Status, Responses[Status]> }[keyof Responses]>,
        { status: "dry_run"; data: object }
      >
    >
  : never;
type Card = { status: "approval_required"; data: object };
/** A card is the answer of a proposal, which has no other. */
type Own<Answers> = [Answers] extends [Card] ? Answers : Exclude<Answers, Card>;
type IfSuccess<Status, Response> = `${Status & (number | string)}` extends `2${string}` ? Response : never;

type RowOf<Answer, Rows extends string> =
  Answer extends Record<Rows, (infer Row)[]>
    ? Row
    : Answer extends { data: Record<Rows, (infer Row)[]> }
      ? Row
      : never;

type Arguments<Input, Options = CallOptions> =
  Record<never, never> extends Input ? [input?: Input, options?: Options] : [input: Input, options?: Options];

export type Outcome<Answer, Code extends string> =
  { answer: Answer; error?: undefined } | { answer?: undefined; error: SvcError<Code | ClientErrorCode> };

export interface Method<Operation, Code extends string = never> {
  (...args: Arguments<InputOf<Operation>>): Promise<AnswerOf<Operation>>;
  /** The same call, but an error is returned, typed by the codes that this tool can end in. */
  attempt(...args: Arguments<InputOf<Operation>>): Promise<Outcome<AnswerOf<Operation>, Code>>;
}

type PagingOptions = Omit<CallOptions, "idempotencyKey">;
type ListArguments<Operation> = Arguments<InputOf<Operation>, PagingOptions>;

export interface ListMethod<Operation, Code extends string, Rows extends string>
  extends Method<Operation, Code> {
  /** Every row, across pages. `limit` sets the size of a page, not the number of rows. */
  rows(...args: ListArguments<Operation>): AsyncGenerator<RowOf<AnswerOf<Operation>, Rows>, void>;
  /** Every page's answer. */
  pages(...args: ListArguments<Operation>): AsyncGenerator<AnswerOf<Operation>, void>;
}

type FieldsOf<Operation> = InputOf<Operation> extends { fields?: (infer Name)[] } ? readonly Name[] : never;
type Selecting<Operation, Fields> = Flat<Omit<InputOf<Operation>, "fields"> & { fields?: Fields }>;
type Members<Row, Names> = Pick<Row, (Names | (typeof ALWAYS_SELECTED)[number]) & keyof Row>;

/** Only a tuple tells which members were asked for. With any other array, each of its names may be absent. */
type Selected<Row, Fields> = Fields extends readonly (infer Name)[]
  ? Flat<
      number extends Fields["length"] ? Members<Row, never> & Partial<Members<Row, Name>> : Members<Row, Name>
    >
  : Row;

type WithRows<Data, Rows, Row> = { [Name in keyof Data]: Name extends Rows ? Row[] : Data[Name] };
type SelectedRow<Operation, Rows extends string, Fields> = Selected<RowOf<AnswerOf<Operation>, Rows>, Fields>;
type SelectedAnswer<Operation, Rows extends string, Fields, Answer = AnswerOf<Operation>> = [Fields] extends [
  undefined,
]
  ? Answer
  : Answer extends Record<Rows, unknown[]>
    ? WithRows<Answer, Rows, SelectedRow<Operation, Rows, Fields>>
    : {
        [Name in keyof Answer]: Name extends "data"
          ? WithRows<Answer[Name], Rows, SelectedRow<Operation, Rows, Fields>>
          : Answer[Name];
      };

/** A list that takes `fields`. Its rows have the members that the call names, and are whole if it names none. */
export interface SelectingListMethod<Operation, Code extends string, Rows extends string> {
  <const Fields extends FieldsOf<Operation> | undefined = undefined>(
    ...args: Arguments<Selecting<Operation, Fields>>
  ): Promise<SelectedAnswer<Operation, Rows, Fields>>;
  // `Input` and `Answer` read the last signature, and so describe a call for whole rows.
  (...args: Arguments<Flat<Omit<InputOf<Operation>, "fields">>>): Promise<AnswerOf<Operation>>;
  /** The same call, but an error is returned, typed by the codes that this tool can end in. */
  attempt<const Fields extends FieldsOf<Operation> | undefined = undefined>(
    ...args: Arguments<Selecting<Operation, Fields>>
  ): Promise<Outcome<SelectedAnswer<Operation, Rows, Fields>, Code>>;
  /** Every row, across pages. `limit` sets the size of a page, not the number of rows. */
  rows<const Fields extends FieldsOf<Operation> | undefined = undefined>(
    ...args: Arguments<Selecting<Operation, Fields>, PagingOptions>
  ): AsyncGenerator<SelectedRow<Operation, Rows, Fields>, void>;
  /** Every page's answer. */
  pages<const Fields extends FieldsOf<Operation> | undefined = undefined>(
    ...args: Arguments<Selecting<Operation, Fields>, PagingOptions>
  ): AsyncGenerator<SelectedAnswer<Operation, Rows, Fields>, void>;
}
