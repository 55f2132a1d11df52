import type { Schema } from "../../../runtime/contract/schema.ts";
import type { Direction, Types } from "../../model/schemas.ts";
import { type Change, EACH, idOf, placed, removalNote, variantStep } from "../finding.ts";
import { ANY } from "../read/schemas.ts";
import { type Excess, excessOf } from "./excess.ts";
import { type Leaf, leavesOf, ofKind, sharedType } from "./leaves.ts";
import { compareDeprecation, compareObjects } from "./members.ts";
import { compareSizes } from "./sizes.ts";
import { matchesOf, type Side } from "./variants.ts";
import { type Movement, type Pair, shortened, verdictOf, type Walk, wasAndIs } from "./walk.ts";

/** What changed between two schemas. If nothing is breaking, all that a caller could send or read still fits. */
export function compareSchemas(schemas: Pair<Schema>, types: Pair<Types>, direction: Direction): Change[] {
  return new Comparison(direction, types).compare(schemas.base, schemas.head);
}

class Comparison implements Walk {
  readonly direction: Direction;
  readonly types: Pair<Types>;
  readonly #serials = new Map<Schema, number>();
  readonly #compared = new Map<string, Change[]>();

  constructor(direction: Direction, types: Pair<Types>) {
    this.direction = direction;
    this.types = types;
  }

  compare = (baseSchema: Schema, headSchema: Schema): Change[] => {
    const base = sideOf(baseSchema, this.types.base);
    const head = sideOf(headSchema, this.types.head);
    const level = [
      ...excessOf(base, head).map((excess) => this.#changeOf(excess, "narrowed", { base, head })),
      ...excessOf(head, base).map((excess) => this.#changeOf(excess, "widened", { base, head })),
    ];
    // A new type, pattern or format loses values and gains others. Only the half that breaks is news.
    const told = level.filter(({ verdict }) => verdict === "breaking").map(({ message }) => message);
    const news = level.filter(({ verdict, message }) => verdict === "breaking" || !told.includes(message));
    return distinct([...news, ...this.#insides(base, head)]);
  };

  #changeOf({ leaf, aspect, value }: Excess, movement: Movement, { base, head }: Pair<Side>): Change {
    const isGain = movement === "widened";
    const subject = sharedType(leaf, (isGain ? base : head).leaves);
    const change = { verdict: verdictOf(this.direction, movement), subject, value };
    if (["null", "value", "variant"].includes(aspect)) {
      const shown = shortened(JSON.stringify(value ?? null));
      const what = aspect === "variant" ? `the variant ${shown}` : shown;
      return {
        ...change,
        rule: `${this.direction}-${aspect}-${isGain ? "added" : "removed"}`,
        message: isGain
          ? `May now be ${what}.`
          : `May no longer be ${what}.${removalNote(leaf.schema.deprecated)}`,
      };
    }
    const within = ({ leaves }: Side) =>
      leaves
        .filter(({ names }) => subject === undefined || names.includes(subject))
        .map(({ schema }) => schema);
    return {
      ...change,
      rule: `${this.direction}-${aspect}-${movement}`,
      message: wasAndIs(within(base), within(head)),
    };
  }

  /** Each array and object that may be sent, against the one that has to take it. */
  #insides(base: Side, head: Side): Change[] {
    const isInput = this.direction === "input";
    return (isInput ? matchesOf(base, head) : matchesOf(head, base)).flatMap(({ leaf, partner, variant }) => {
      if (!partner) return [];
      const pair = isInput ? { base: leaf, head: partner } : { base: partner, head: leaf };
      const subject = sharedType(leaf, [partner]);
      const isWholeType = subject !== undefined && subject === leaf.name && subject === partner.name;
      const changes = this.#containers(pair, variant?.tag);
      if (!variant) return placed(changes, [], subject);
      const marks = compareDeprecation(pair.base.schema, pair.head.schema, this);
      return placed([...changes, ...marks], isWholeType ? [] : [variantStep(variant.value)], subject);
    });
  }

  #containers({ base, head }: Pair<Leaf>, tag: string | undefined): Change[] {
    const key = [this.#serial(base.source), this.#serial(head.source), base.kind, tag].join();
    const known = this.#compared.get(key);
    if (known) return known;
    // A pair met again inside itself adds nothing: what is wrong with it is being found further up.
    this.#compared.set(key, []);
    const schemas = { base: base.schema, head: head.schema };
    const changes = base.kind === "object" ? compareObjects(schemas, this, tag) : this.#arrays(schemas);
    this.#compared.set(key, changes);
    return changes;
  }

  #arrays(arrays: Pair<Schema>): Change[] {
    const { base, head } = arrays;
    const isAlwaysEmpty = (this.direction === "input" ? base : head).maxItems === 0;
    const items = isAlwaysEmpty ? [] : this.compare(base.items ?? ANY, head.items ?? ANY);
    return [...compareSizes(arrays, this), ...placed(items, [EACH])];
  }

  #serial(schema: Schema): number | undefined {
    if (!this.#serials.has(schema)) this.#serials.set(schema, this.#serials.size);
    return this.#serials.get(schema);
  }
}

function sideOf(schema: Schema, types: Types): Side {
  const leaves = leavesOf(schema, types);
  const anything = ofKind(leaves, "any");
  return { leaves: anything.length > 0 ? anything : leaves, types };
}

/** Without this, a change to a type would be carried up once for every way of reaching it. */
function distinct(changes: Change[]): Change[] {
  return [...new Map(changes.map((change) => [`${idOf(change)} ${change.message}`, change])).values()];
}
