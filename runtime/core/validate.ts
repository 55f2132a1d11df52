import { hash } from "node:crypto";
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
  const unstorable: Problem[] = [];
  // The hash is taken before validation, which fills in defaults.
  const json = canonicalJson(input, [], unstorable);
  if (tool.effect !== "read" && json.includes(CUT_SIGN)) refuseCut(input, []);
  const problems = [...unstorable, ...findProblems(tool.validate, input)];
  if (problems.length > 0) throw toError(problems);
  return { input, inputHash: hash("sha256", json) };
}

/** Writing back a text or a list that the clamp cut would erase the rest of it. */
function refuseCut(value: unknown, path: FieldPath): void {
  if (typeof value === "string" && value.includes(CUT_SIGN)) {
    throw new ToolError(
      "INVALID_FIELD",
      `${fieldName(path)} holds ${CUT_SIGN}, so it comes from an answer that was cut, and writing it would lose the rest. ` +
        "Read it again, give that answer's data.continuation to result_read, and change the whole value.",
    );
  }
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Object.entries(value))
    refuseCut(member, [...path, Array.isArray(value) ? Number(key) : key]);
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
  return hash("sha256", canonicalJson(value, [], []));
}

/** JSON with sorted keys. The same walk finds what is nested too deep, and what Postgres could not store. */
function canonicalJson(value: unknown, path: (string | number)[], unstorable: Problem[]): string {
  if (typeof value !== "object" || value === null) {
    if (typeof value === "string" && !isStorable(value)) note(unstorable, path, STORABLE_TEXT);
    if (typeof value === "number" && !Number.isFinite(value)) note(unstorable, path, STORABLE_NUMBER);
    return JSON.stringify(value);
  }
  if (path.length >= DEEPEST_NESTING) {
    const message = `${fieldName(path.slice(0, 3))} is nested more than ${DEEPEST_NESTING} levels deep. Flatten it.`;
    throw new ToolError("PAYLOAD_TOO_LARGE", message);
  }
  const write = (step: string | number, member: unknown) => {
    path.push(step);
    if (typeof step === "string" && !isStorable(step)) note(unstorable, path, `named with ${STORABLE_TEXT}`);
    const text = canonicalJson(member, path, unstorable);
    path.pop();
    return text;
  };
  if (Array.isArray(value)) return `[${value.map((item, index) => write(index, item))}]`;
  const record = value as Record<string, unknown>;
  const keys = Object.keys(record).sort();
  return `{${keys.map((key) => `${JSON.stringify(key)}:${write(key, record[key])}`)}}`;
}

function note(problems: Problem[], path: FieldPath, expected: string): void {
  if (problems.length <= MOST_NAMED_FIELDS) problems.push({ kind: "invalid", path: [...path], expected });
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
