import { hash } from "node:crypto";
import { canonicalJson } from "../contract/canonical-json.ts";
import type { Tool } from "../contract/catalog.ts";
import { PAGE_SIZE } from "../contract/definitions.ts";
import { CUT_MARK } from "../contract/envelope.ts";
import { findProblems, type Problem } from "../contract/problems.ts";
import { isRecord } from "../contract/schema.ts";
import { ToolError } from "../errors/tool-error.ts";
import { type FieldPath, fieldName } from "../text/phrases.ts";

const DEEPEST_NESTING = 64;
const MOST_NAMED_FIELDS = 100;
const LONGEST_IDEMPOTENCY_KEY = 255;

/** The mark of a cut without its ellipses, which a caller may well trim or retype as dots. */
const CUT_SIGN = CUT_MARK.replaceAll("…", "");

const STORABLE_TEXT = "text without a NUL character or half a surrogate pair";
const STORABLE_NUMBER = "a number that a 64-bit float holds exactly, or else a string";

/** Checks the input against the tool's closed schema, and fills in its defaults. */
export function validateInput(
  tool: Tool,
  input: unknown,
): { input: Record<string, unknown>; inputHash: string } {
  if (!isRecord(input)) throw new ToolError("INVALID_JSON", "The input must be a JSON object, such as {}.");
  capLimit(tool, input);
  const { unstorable, cut, records, keys } = inspect(input);
  if (cut && tool.effect !== "read") throw cutError(cut);
  const problems = [...unstorable, ...findProblems(tool.validate, input)];
  if (problems.length > 0) throw toError(problems);
  // Validation has filled in defaults, and the hash is of what was sent.
  const sentKeys = new Map(records.map((record, index) => [record, keys[index]]));
  const json = canonicalJson(input, (record) => sentKeys.get(record) ?? Object.keys(record));
  return { input, inputHash: hash("sha256", json) };
}

/** Writing back a text or a list that the clamp cut would erase the rest of it. */
function cutError(path: FieldPath): ToolError {
  return new ToolError(
    "INVALID_FIELD",
    `${fieldName(path)} holds ${CUT_SIGN}, so it comes from an answer that was cut, and writing it would lose the rest. ` +
      "Read it again, give that answer's data.continuation to result_read, and change the whole value.",
  );
}

export function validateIdempotencyKey(key: string | undefined): void {
  if (key === undefined || (key.length > 0 && key.length <= LONGEST_IDEMPOTENCY_KEY && isStorable(key)))
    return;
  throw new ToolError(
    "INVALID_FIELD",
    `Idempotency-Key must be 1 to ${LONGEST_IDEMPOTENCY_KEY} characters of text.`,
  );
}

/** Where the catalog sets no maximum, a large `limit` is lowered rather than refused. */
function capLimit(tool: Tool, input: Record<string, unknown>): void {
  if (!tool.page || tool.input.properties?.limit?.maximum !== undefined) return;
  const { limit } = input;
  if (typeof limit === "number" && limit > PAGE_SIZE.most && Math.floor(limit) === limit)
    input.limit = PAGE_SIZE.most;
}

function isStorable(text: string): boolean {
  return text.isWellFormed() && !text.includes("\0");
}

/** The SHA-256 of a value as JSON with sorted keys. */
export function hashOfJson(value: unknown): string {
  return hash("sha256", canonicalJson(value));
}

interface Findings {
  /** What Postgres could not store. */
  unstorable: Problem[];
  /** The first text that the clamp cut. */
  cut?: FieldPath;
  /** Every object, and at the same index its keys. */
  records: object[];
  keys: string[][];
}

/** Finds what no schema does, and throws for what is nested too deep. It builds little, since the input may yet be refused. */
function inspect(input: object): Findings {
  const found: Findings = { unstorable: [], records: [], keys: [] };
  const path: (string | number)[] = [];

  function note(step: string | number, expected: string): void {
    if (found.unstorable.length <= MOST_NAMED_FIELDS)
      found.unstorable.push({ kind: "invalid", path: [...path, step], expected });
  }

  function visit(step: string | number, value: unknown): void {
    if (typeof value === "number") {
      if (!Number.isFinite(value)) note(step, STORABLE_NUMBER);
    } else if (typeof value === "string") {
      if (!isStorable(value)) note(step, STORABLE_TEXT);
      if (value.length >= CUT_SIGN.length && value.includes(CUT_SIGN)) found.cut ??= [...path, step];
    } else if (typeof value === "object" && value !== null) {
      if (path.push(step) >= DEEPEST_NESTING) {
        const message = `${fieldName(path.slice(0, 3))} is nested more than ${DEEPEST_NESTING} levels deep. Flatten it.`;
        throw new ToolError("PAYLOAD_TOO_LARGE", message);
      }
      if (Array.isArray(value)) for (let index = 0; index < value.length; index++) visit(index, value[index]);
      else visitMembers(value);
      path.pop();
    }
  }

  function visitMembers(record: object): void {
    const keys = Object.keys(record);
    found.records.push(record);
    found.keys.push(keys);
    for (const key of keys) {
      if (!isStorable(key)) note(key, `named with ${STORABLE_TEXT}`);
      visit(key, (record as Record<string, unknown>)[key]);
    }
  }

  visitMembers(input);
  return found;
}

/** An unknown field is often why another seems missing, so unknown fields are reported alone. */
function toError(problems: Problem[]): ToolError {
  const unknown = problems.filter(({ kind }) => kind === "unknown");
  const byField = new Map<string, Problem>();
  for (const problem of unknown.length > 0 ? unknown : problems) {
    const field = fieldName(problem.path) || "The input";
    const earlier = byField.get(field);
    // What the schema asks of a number says more than that this one is too large to hold.
    if (!earlier || (earlier.kind === "invalid" && earlier.expected === STORABLE_NUMBER))
      byField.set(field, problem);
  }
  const sentences = [...byField]
    .slice(0, MOST_NAMED_FIELDS)
    .map(([field, problem]) => sentenceFor(field, problem));
  if (byField.size > MOST_NAMED_FIELDS) sentences.push("More fields have problems too.");
  return new ToolError(unknown.length > 0 ? "UNKNOWN_FIELD" : "INVALID_FIELD", sentences.join(" "));
}

function sentenceFor(field: string, problem: Problem): string {
  if (problem.kind === "missing") return `${field} is required, as ${problem.expected}.`;
  if (problem.kind === "invalid") return `${field} must be ${problem.expected}.`;
  return `Unknown field ${field}. ${problem.suggestion ? `Did you mean ${problem.suggestion}?` : "Remove it."}`;
}
