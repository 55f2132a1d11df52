import { accepts, type Leaf, ofKind } from "./leaves.ts";
import { isCovered } from "./ranges.ts";
import { overreach } from "./scalars.ts";
import { matchesOf, type Side } from "./variants.ts";

/** Something that one side allows and the other does not. */
export interface Excess {
  leaf: Leaf;
  /** `type`, `null`, `value`, `variant`, `enum`, or the bound, pattern or format at fault. */
  aspect: string;
  value?: unknown;
}

/** Looks at this level only: the insides of arrays and objects that have a partner are left to the caller. */
export function excessOf(own: Side, other: Side): Excess[] {
  if (ofKind(other.leaves, "any").length > 0) return [];
  const variants = matchesOf(own, other).flatMap(({ leaf, partner, variant }) =>
    variant && !partner ? [{ leaf, aspect: "variant", value: variant.value }] : [],
  );
  return [...own.leaves.flatMap((leaf) => leafExcess(leaf, ofKind(other.leaves, leaf.kind))), ...variants];
}

function leafExcess(leaf: Leaf, peers: Leaf[]): Excess[] {
  const { kind, schema } = leaf;
  if (peers.length === 0) return [{ leaf, aspect: kind === "null" ? "null" : "type" }];
  if (kind === "array" || kind === "object") return [];
  if ("const" in schema)
    return accepts(peers, schema.const) ? [] : [{ leaf, aspect: "value", value: schema.const }];

  const schemas = peers.map((peer) => peer.schema);
  if (kind === "number" && isCovered(schema, schemas)) return [];
  const [aspects = ["enum"]] = schemas
    .filter((peer) => !("const" in peer))
    .map((peer) => overreach(schema, peer))
    .sort((a, b) => a.length - b.length || a.join().localeCompare(b.join(), "en"));
  return aspects.map((aspect) => ({ leaf, aspect }));
}
