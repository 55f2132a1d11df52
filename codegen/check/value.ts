import { findProblems, type Validator } from "../../runtime/contract/problems.ts";
import { isRecord, type Schema } from "../../runtime/contract/schema.ts";
import { createAjv } from "../ajv.ts";
import type { DiagnosticCode } from "../diagnostics/codes.ts";
import type { Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";
import { forValidation, type Types } from "../model/schemas.ts";
import { reportProblems } from "./shape.ts";

const ajv = createAjv();

/** Holds a value in the catalog, such as a default or an example, against a schema from the catalog. */
export function checkValue(
  entry: Entry,
  schema: Schema,
  types: Types,
  code: DiagnosticCode,
  report: Report,
  value = entry.value,
): void {
  let validate: Validator;
  try {
    validate = ajv.compile(touchedBy(value, forValidation(schema, types)));
  } catch (error) {
    // A mistake that has been reported already may keep the schema from compiling.
    if (report.size > 0) return;
    throw error;
  }
  reportProblems(findProblems(validate, value), entry, report, code);
}

/** Compiling is slow, so optional members that the value lacks keep only their names. */
function touchedBy(value: unknown, schema: Schema): Schema {
  if (!isRecord(value) || !schema.properties) return schema;
  const members = Object.entries(schema.properties).map(([name, member]) => [
    name,
    Object.hasOwn(value, name) || schema.required?.includes(name) ? touchedBy(value[name], member) : {},
  ]);
  return { ...schema, properties: Object.fromEntries(members) };
}
