import {
  listedValues,
  mapSubschemas,
  refName,
  resolve,
  type Schema,
  typesOf,
} from "../../runtime/contract/schema.ts";
import { componentRef } from "../model/envelopes.ts";
import { type Direction, INPUT_SUFFIX, type Types, withClosure } from "../model/schemas.ts";

/** Rewrites schemas for an OpenAPI document, and gathers the named types that they use. */
export class Components {
  readonly #types: Types;
  readonly #adjust: (schema: Schema, direction: Direction) => Schema;
  readonly #used = new Map<string, Schema>();

  /** `adjust` may change each schema and subschema before it is published. */
  constructor(types: Types, adjust = (schema: Schema, _: Direction) => schema) {
    this.#types = types;
    this.#adjust = adjust;
  }

  get schemas(): Record<string, Schema> {
    return Object.fromEntries([...this.#used].sort(([a], [b]) => (a < b ? -1 : 1)));
  }

  publish(schema: Schema, direction: Direction): Schema {
    if (schema.$ref !== undefined) return { ...schema, ...this.#use(refName(schema.$ref), direction) };
    const published = withClosure(
      mapSubschemas(this.#adjust(schema, direction), (child) => this.publish(child, direction)),
      direction,
    );
    // The catalog's way to say "any value". Generators of clients would take it for an object.
    if (schema.type === undefined) delete published.additionalProperties;
    if (schema.discriminator) published.discriminator = this.#withMapping(schema, published);
    return published;
  }

  #use(type: string, direction: Direction): Schema {
    const schema = this.#types[type] ?? {};
    const name = direction === "input" && this.#holdsObject(schema, new Set()) ? type + INPUT_SUFFIX : type;
    if (!this.#used.has(name)) {
      // Taken before it is filled, because the type may refer to itself.
      this.#used.set(name, {});
      this.#used.set(name, this.publish(schema, direction));
    }
    return componentRef(name);
  }

  #holdsObject(schema: Schema, seen: Set<string>): boolean {
    if (schema.$ref !== undefined) {
      return !seen.has(schema.$ref) && this.#holdsObject(resolve(schema, this.#types), seen.add(schema.$ref));
    }
    const children = [schema.items ?? [], schema.oneOf ?? schema.anyOf ?? []].flat();
    return typesOf(schema).includes("object") || children.some((child) => this.#holdsObject(child, seen));
  }

  /**
   * Without a mapping, OpenAPI takes the tag's value to be the name of the branch's type. It cannot map to a branch
   * written in place, so such a union goes without, and its constant tags alone tell the branches apart.
   */
  #withMapping({ discriminator, oneOf = [] }: Schema, published: Schema): Schema["discriminator"] {
    if (oneOf.some((branch) => branch.$ref === undefined)) return undefined;
    const propertyName = discriminator?.propertyName ?? "";
    const entries = oneOf.flatMap((branch, index) => {
      const tag = resolve(resolve(branch, this.#types).properties?.[propertyName] ?? {}, this.#types);
      return (listedValues(tag) ?? []).map((value) => [value, published.oneOf?.[index]?.$ref]);
    });
    return { propertyName, mapping: Object.fromEntries(entries) };
  }
}
