import type { ToolDefinition } from "../../runtime/contract/definitions.ts";
import {
  branchesOf,
  isRecord,
  listedValues,
  refName,
  resolve,
  type Schema,
  typesOf,
} from "../../runtime/contract/schema.ts";
import { leavesOf } from "../check/schema-meaning.ts";
import type { Model } from "../model/model.ts";
import type { Types } from "../model/schemas.ts";
import { type Output, source } from "./output.ts";

const literal = JSON.stringify;
const indented = (code: string) => code.replaceAll("\n", "\n  ");
const memberOf = (value: string, name: string) =>
  /^[A-Za-z_]\w*$/.test(name) ? `${value}.${name}` : `${value}[${literal(name)}]`;

/**
 * A function for each tool's output and each event, which copies the declared members and no others.
 * TypeScript lets an object have more members than its type, so a row's other columns would otherwise leave too.
 */
export function emitSerialisers(model: Model): Output {
  const output: Output = {};
  for (const module of modulesWithSerialisers(model)) {
    const writer = new SerialiserWriter(model.visible.types);
    const outputs = model.contract.tools
      .filter((tool) => tool.module === module)
      .map(({ name, output, page }) => [name, writer.root(output, page)]);
    const events = Object.entries(model.contract.events)
      .filter(([, event]) => event.module === module)
      .map(([name, { data }]) => [name, writer.root(data)]);
    output[`serialisers/${module}.js`] = source(
      'import { deferred, isRecord, mapValues, scalar } from "svc/validator-support";',
      ...writer.typeFunctions(),
      `export const outputs = ${objectLiteral(outputs)};`,
      `export const events = ${objectLiteral(events)};`,
    );
    output[`serialisers/${module}.d.ts`] = source(
      'import type { Serialisers } from "svc/validator-support";',
      'export const outputs: Serialisers["outputs"];\nexport const events: Serialisers["events"];',
    );
  }
  return output;
}

export function modulesWithSerialisers({ contract }: Model): string[] {
  return [...new Set([...contract.tools, ...Object.values(contract.events)].map(({ module }) => module))];
}

/** Its methods give JavaScript. Their `value` is the code that reads the value to be serialised. */
class SerialiserWriter {
  readonly #types: Types;
  readonly #usedTypes = new Set<string>();

  constructor(types: Types) {
    this.#types = types;
  }

  /** A page's rows come as a `Page`, and its other members may come as functions of the rows that fit. */
  root({ properties = {} }: Schema, page?: ToolDefinition["page"]): string {
    const members = Object.entries(properties).map(([name, schema]) => {
      const value = memberOf("value", name);
      if (!page) return [name, this.#serialised(schema, value)];
      if (name !== page.items) return [name, `deferred(${value}, ${this.#functionFor(schema)})`];
      return [name, `${value}?.map(${this.#functionFor(resolve(schema, this.#types).items ?? {})})`];
    });
    return `(value = {}) => (${objectLiteral(members)})`;
  }

  /** A function for each named type that the code so far calls. */
  typeFunctions(): string[] {
    const functions: string[] = [];
    // A set's iterator also visits the types that writing one adds to it.
    for (const name of this.#usedTypes) {
      const body = indented(this.#serialised(this.#types[name] ?? {}, "value"));
      functions.push(`function type_${name}(value) {\n  return ${body};\n}`);
    }
    return functions.sort();
  }

  #functionFor(schema: Schema): string {
    const body = this.#serialised(schema, "value");
    return /^(\w+)\(value\)$/.exec(body)?.[1] ?? `(value) => ${body}`;
  }

  #serialised(schema: Schema, value: string): string {
    const leaves = leavesOf(schema, this.#types);
    if (leaves.every(isScalar)) return `scalar(${value})`;
    if (leaves.every((leaf) => isScalar(leaf) || isWhole(leaf))) return value;
    if (schema.$ref !== undefined) {
      this.#usedTypes.add(refName(schema.$ref));
      return `type_${refName(schema.$ref)}(${value})`;
    }
    // An untagged union has at most one branch for arrays and one for objects.
    const anything = leaves.find((leaf) => isWhole(leaf) && leaf.type === undefined);
    const [list, object] = [leaves.find(({ items }) => items), leaves.find(holdsObject)];
    return [
      list?.items && `Array.isArray(${value}) ? ${value}.map(${this.#functionFor(list.items)}) : `,
      object && `isRecord(${value}) ? ${this.#object(schema, value)} : `,
      anything ? value : `scalar(${value})`,
    ].join("");
  }

  /** For a value that is known to be an object. */
  #object(schema: Schema, value: string): string {
    if (schema.discriminator) return this.#byTag(schema, schema.discriminator.propertyName, value);
    const branch = schema.anyOf?.find((branch) => leavesOf(branch, this.#types).some(holdsObject));
    if (branch) return this.#branch(branch, value);
    if (saysNothingOfMembers(schema)) return value;

    const { properties = {}, additionalProperties: others } = schema;
    const declared = objectLiteral(
      Object.entries(properties).map(([name, member]) => [
        name,
        this.#serialised(member, memberOf(value, name)),
      ]),
    );
    if (!others) return declared;
    const rest = isRecord(others) ? `mapValues(${value}, ${this.#functionFor(others)})` : value;
    return `{ ...${rest}, ...${declared} }`;
  }

  #branch(schema: Schema, value: string): string {
    return schema.$ref === undefined ? this.#object(schema, value) : this.#serialised(schema, value);
  }

  #byTag({ oneOf = [] }: Schema, tag: string, value: string): string {
    const cases = oneOf.map((branch) => {
      const declared = resolve(branch, this.#types).properties?.[tag] ?? {};
      const tests = listedValues(resolve(declared, this.#types))?.map(
        (name) => `${memberOf(value, tag)} === ${literal(name)}`,
      );
      return `\n${tests?.join(" || ")} ? ${this.#branch(branch, value)} :`;
    });
    return `(${indented(`${cases.join("")}\nundefined`)}\n)`;
  }
}

function objectLiteral(members: string[][]): string {
  const lines = members.map(([name, code]) => `\n${literal(name)}: ${code},`);
  return lines.length > 0 ? `{${indented(lines.join(""))}\n}` : "{}";
}

const holdsObject = (schema: Schema) =>
  schema.discriminator !== undefined || typesOf(schema).includes("object");

/** An object that declares no member at all can only be meant as free-form. */
const saysNothingOfMembers = ({ properties, additionalProperties }: Schema) =>
  !properties && (additionalProperties ?? true) === true;

function isWhole(schema: Schema): boolean {
  const listed = listedValues(schema);
  if (listed) return listed.some((value) => typeof value === "object" && value !== null);
  const isOpen = schema.type === undefined || holdsObject(schema);
  return isOpen && !schema.items && !branchesOf(schema) && saysNothingOfMembers(schema);
}

const isScalar = (schema: Schema) => !isWhole(schema) && !schema.items && !holdsObject(schema);
