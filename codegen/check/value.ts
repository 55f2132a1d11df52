import { findProblems, type Validator } from "../../runtime/contract/problems.ts";
import { isRecord, listedValues, type Schema } from "../../runtime/contract/schema.ts";
import { createAjv } from "../ajv.ts";
import type { DiagnosticCode } from "../diagnostics/codes.ts";
import type { Report } from "../diagnostics/report.ts";
import type { Entry } from "../load/entry.ts";
import { forValidation, type Types } from "../model/schemas.ts";
import { reportProblems } from "./shape.ts";

const ajv = createAjv();
/** It only says whether a value fits, which takes far less code. */
const quickAjv = createAjv({ allErrors: false, verbose: false });
/** By the schema's JSON. The examples of many tools reach the same few members. */
const quickValidators = new Map<string, Validator>();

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
    const whole = forValidation(schema, types);
    if (fits(value, touchedBy([value], whole))) return;
    validate = ajv.compile(whole);
  } catch (error) {
    // A mistake that has been reported already may keep the schema from compiling.
    if (report.size > 0) return;
    throw error;
  }
  reportProblems(findProblems(validate, value), entry, report, code);
}

function fits(value: unknown, schema: Schema): boolean {
  const json = JSON.stringify(schema);
  const validate = quickValidators.get(json) ?? quickAjv.compile(schema);
  quickValidators.set(json, validate);
  return validate(value);
}

/** Compiling is slow, so this leaves out the parts of a schema that none of the values reaches. */
function touchedBy(values: unknown[], schema: Schema): Schema {
  const { properties, items, oneOf, discriminator, ...rest } = schema;
  const objects = values.filter(isRecord);
  const touched: Schema = rest;
  if (properties) {
    const given = Object.entries(properties).flatMap(([name, member]) => {
      const found = objects.filter((object) => Object.hasOwn(object, name)).map((object) => object[name]);
      return found.length > 0 ? [[name, touchedBy(found, member)]] : [];
    });
    touched.properties = Object.fromEntries(given);
  }
  const elements = values.filter(Array.isArray).flat();
  if (items && elements.length > 0) touched.items = touchedBy(elements, items);
  if (oneOf) {
    const tag = discriminator?.propertyName;
    const isChosen = (branch: Schema) =>
      tag === undefined ||
      objects.some((object) => listedValues(branch.properties?.[tag] ?? {})?.includes(object[tag]));
    const chosen = oneOf.filter(isChosen);
    touched.oneOf = (chosen.length > 0 ? chosen : oneOf).map((branch) => touchedBy(values, branch));
  }
  return touched;
}
