// AJV reports either the first error or all of them, and a body can hold millions. These changes to its keywords leave
// out only work that cannot change the verdict, so a small body still has every mistake reported.
import {
  _,
  type Ajv2020,
  type Code,
  type CodeKeywordDefinition,
  type JSONType,
  type KeywordCxt,
  Name,
  type SchemaObject,
} from "ajv/dist/2020.js";
import { checkDataTypes, DataType, getSchemaTypes } from "ajv/dist/compile/validate/dataType.js";

/** A loop over an array or an object ends once it has found this many errors. */
export const MOST_LOOP_ERRORS = 5000;

const ERRORS = new Name("errors");

export function stopEarly(ajv: Ajv2020): Ajv2020 {
  /** `change` emits a keyword's code, and `usual` emits AJV's. Each instance has its own copy of the definitions. */
  function override(keyword: string, change: (cxt: KeywordCxt, usual: () => void) => void): void {
    const definition = ajv.getKeyword(keyword) as CodeKeywordDefinition;
    const { code } = definition;
    definition.code = (cxt, type) => change(cxt, () => code(cxt, type));
  }

  /** By array schema, the condition under which its items have all been checked. */
  const isChecked = new WeakMap<object, Code>();

  override("items", (cxt, usual) => {
    const isWithin = boundLoop(cxt);
    isChecked.set(cxt.it, isWithin);
    cxt.gen.if(isNearMaxItems(cxt), usual);
  });
  override("additionalProperties", (cxt, usual) => {
    if (cxt.schema !== true) boundLoop(cxt);
    usual();
  });
  override("uniqueItems", (cxt) => {
    const isWorthIt = _`${isChecked.get(cxt.it) ?? true} && ${isNearMaxItems(cxt)}`;
    // AJV's error must name two indexes, which nothing reads.
    cxt.setParams({ i: 0, j: 0 });
    if (cxt.schema) cxt.fail(_`${isWorthIt} && hasRepeats(${cxt.data})`);
  });

  // A character is one or two UTF-16 units, so the units mostly tell without counting.
  override("minLength", ({ gen, data, schema }, usual) => gen.if(_`${data}.length < ${2 * schema}`, usual));
  override("maxLength", (cxt, usual) =>
    cxt.gen.if(_`${cxt.data}.length > ${2 * cxt.schema}`, () => cxt.error(), usual),
  );
  override("pattern", ({ gen, data, parentSchema: { maxLength } }, usual) =>
    gen.if(maxLength === undefined || _`${data}.length <= ${2 * maxLength}`, usual),
  );

  // A branch of another type would make an error for each good item of a long array, only to have it dropped.
  override("anyOf", (cxt, usual) => {
    const { gen, data, schema } = cxt;
    // AJV joins the tests of several types with `&&`, which is right only when it asks for a wrong type.
    const isNoneOf = (types: JSONType[]) => checkDataTypes(types, data, true, DataType.Wrong);
    const subschema = cxt.subschema.bind(cxt);
    cxt.subschema = (branch, valid) => {
      const types = getSchemaTypes(schema[branch.schemaProp as number]);
      gen.var(valid, false);
      gen.if(types.length === 0 || _`!(${isNoneOf(types)})`);
      const result = subschema(branch, valid);
      gen.endIf();
      return result;
    };
    // A branch that asks only for a type accepts a value at once.
    const plain = (schema as SchemaObject[]).find((branch) => Object.keys(branch).join() === "type");
    gen.if(!plain || isNoneOf(getSchemaTypes(plain)), usual);
  });
  return ajv;
}

/** Past this, `maxItems` has refused the array by far, and nobody needs to hear of its items. */
function isNearMaxItems({ data, parentSchema: { maxItems } }: KeywordCxt): Code | boolean {
  return maxItems === undefined || _`${data}.length <= ${maxItems + MOST_LOOP_ERRORS}`;
}

/**
 * Makes the keyword's loop end early, and gives the condition that it has not. It counts only the loop's own errors,
 * since earlier ones may belong to another branch of a union.
 */
function boundLoop(cxt: KeywordCxt): Code {
  const { gen } = cxt;
  const isWithin = _`${ERRORS} < ${gen.const("most", _`${ERRORS} + ${MOST_LOOP_ERRORS}`)}`;
  const [subschema, error] = [cxt.subschema.bind(cxt), cxt.error.bind(cxt)];
  const leave = () => gen.if(_`!(${isWithin})`, () => gen.break());
  cxt.subschema = (...given) => {
    leave();
    return subschema(...given);
  };
  cxt.error = (...given) => {
    leave();
    error(...given);
  };
  return isWithin;
}
