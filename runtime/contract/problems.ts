import type { ErrorObject } from "ajv";
import { nearest } from "../text/nearest.ts";
import { type FieldPath, fieldName } from "../text/phrases.ts";
import { describeSchema } from "./describe.ts";
import { branchesOf, isRecord, listedValues, type Schema } from "./schema.ts";

/** A compiled AJV validator, built with `allErrors` and `verbose`. */
export interface Validator {
  (value: unknown): boolean;
  errors?: ErrorObject[] | null;
}

/** One mistake in a value. A field has at most one. */
export type Problem =
  | { kind: "unknown"; path: FieldPath; declared: string[]; suggestion?: string }
  | { kind: "missing"; path: FieldPath; expected: string }
  | { kind: "invalid"; path: FieldPath; expected: string; suggestion?: string };

/** No more errors than this are explained, and no more unknown fields get a suggestion. */
const MOST_ERRORS = 1000;
const MOST_UNKNOWN = 200;
const UNION_KEYWORDS = new Set(["anyOf", "oneOf"]);
const MEMBER_KEYWORDS = new Set(["required", "additionalProperties", "discriminator"]);

/** Validates `value`, and reduces AJV's errors to one problem a field. */
export function findProblems(validate: Validator, value: unknown): Problem[] {
  if (validate(value)) return [];
  const errors = firstErrors(validate.errors ?? []);
  // The validator would otherwise keep the rejected body alive until its next failure.
  validate.errors = null;

  const hasFaultWithin = new Set<string>();
  for (const { instancePath, keyword } of errors) {
    if (MEMBER_KEYWORDS.has(keyword)) hasFaultWithin.add(instancePath);
    for (let end = instancePath.indexOf("/"); end >= 0; end = instancePath.indexOf("/", end + 1)) {
      hasFaultWithin.add(instancePath.slice(0, end));
    }
  }
  const unions = new Set(errors.filter((e) => UNION_KEYWORDS.has(e.keyword)).map((e) => e.instancePath));

  const problems = new Map<string, Problem>();
  let unknowns = 0;
  for (const error of errors) {
    if (unknowns >= MOST_UNKNOWN) break;
    if (unions.has(error.instancePath) && !MEMBER_KEYWORDS.has(error.keyword)) {
      // The value picked its branch and went wrong inside it, or else the union speaks for all branches.
      if (hasFaultWithin.has(error.instancePath) || !UNION_KEYWORDS.has(error.keyword)) continue;
    }
    for (const problem of explain(error, pathOf(error.instancePath, value))) {
      problems.set(fieldName(problem.path), problem);
      if (problem.kind === "unknown") unknowns++;
    }
  }
  return [...problems.values()];
}

/** Unknown fields decide the error code, so they are never the ones left out. */
function firstErrors(errors: ErrorObject[]): ErrorObject[] {
  if (errors.length <= MOST_ERRORS) return errors;
  const unknown = errors.filter((error) => error.keyword === "additionalProperties");
  return [...unknown.slice(0, MOST_UNKNOWN), ...errors.slice(0, MOST_ERRORS)];
}

function explain(error: ErrorObject, path: FieldPath): Problem[] {
  const schema = error.parentSchema as Schema;
  switch (error.keyword) {
    case "additionalProperties":
      return [unknownField(path, error.params.additionalProperty, Object.keys(schema.properties ?? {}))];
    case "required": {
      const name: string = error.params.missingProperty;
      return [
        { kind: "missing", path: [...path, name], expected: describeSchema(schema.properties?.[name] ?? {}) },
      ];
    }
    case "discriminator":
      return explainTag(error.params.tag, error.data as Record<string, unknown>, schema, path);
    default:
      return [invalidField(path, error.data, schema)];
  }
}

/** Without a good tag no branch applies, yet a field that none of them declares is unknown all the same. */
function explainTag(tag: string, value: Record<string, unknown>, union: Schema, path: FieldPath): Problem[] {
  const branches = branchesOf(union) ?? [];
  const declared = [...new Set(branches.flatMap((branch) => Object.keys(branch.properties ?? {})))];
  const isClosed = branches.every((branch) => branch.additionalProperties === false);
  const unknown = isClosed ? Object.keys(value).filter((name) => !declared.includes(name)) : [];
  const tags: Schema = {
    enum: branches.flatMap((branch) => listedValues(branch.properties?.[tag] ?? {}) ?? []),
  };
  return [
    ...unknown.slice(0, MOST_UNKNOWN).map((name) => unknownField(path, name, declared)),
    Object.hasOwn(value, tag)
      ? invalidField([...path, tag], value[tag], tags)
      : { kind: "missing", path: [...path, tag], expected: describeSchema(tags) },
  ];
}

function unknownField(parent: FieldPath, name: string, declared: string[]): Problem {
  return { kind: "unknown", path: [...parent, name], declared, suggestion: nearest(name, declared) };
}

function invalidField(path: FieldPath, value: unknown, schema: Schema): Problem {
  const choices = (branchesOf(schema) ?? [schema])
    .flatMap((option) => listedValues(option) ?? [])
    .filter((choice) => typeof choice === "string");
  const suggestion = typeof value === "string" ? nearest(value, choices) : undefined;
  return { kind: "invalid", path, expected: describeSchema(schema), suggestion };
}

/** A JSON pointer as steps. Only the value can tell an index from a key made of digits. */
function pathOf(pointer: string, root: unknown): FieldPath {
  let value = root;
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => {
      const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
      const parent = value;
      value = Array.isArray(parent) ? parent[Number(key)] : isRecord(parent) ? parent[key] : undefined;
      return Array.isArray(parent) ? Number(key) : key;
    });
}
