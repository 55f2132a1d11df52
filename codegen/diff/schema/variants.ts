import { isDeepStrictEqual } from "node:util";
import type { Types } from "../../model/schemas.ts";
import { missingFrom, namesIn } from "../finding.ts";
import { accepts, type Leaf, leavesOf, ofKind } from "./leaves.ts";

/** A schema's leaves, and the types of the document that they come from. */
export interface Side {
  leaves: Leaf[];
  types: Types;
}

/** An array or an object, and the one on the other side that would have to take its values. */
export interface Match {
  leaf: Leaf;
  partner: Leaf | undefined;
  /** In a tagged union: the tag, and the value by which the two were matched. */
  variant?: { tag: string; value: unknown };
}

/** Matches objects by each value of their tag, so that branches may be reordered, split or merged. */
export function matchesOf(own: Side, other: Side): Match[] {
  const tags = [...own.leaves, ...other.leaves].flatMap(({ tag }) => tag ?? []);
  tags.push(...namesIn(evidentTags(own), evidentTags(other)));
  const containers = [...ofKind(own.leaves, "array"), ...ofKind(own.leaves, "object")];
  return containers.flatMap((leaf): Match[] => {
    const candidates = ofKind(other.leaves, leaf.kind);
    for (const tag of new Set(tags)) {
      const values = fixedValues(leaf, tag, own);
      if (values.length === 0 || !candidates.some(({ schema }) => schema.properties?.[tag])) continue;
      return values.map((value) => {
        const tagged = candidates.filter((candidate) => accepts(memberLeaves(candidate, tag, other), value));
        return { leaf, partner: closest(leaf, tagged), variant: { tag, value } };
      });
    }
    return [{ leaf, partner: closest(leaf, candidates) }];
  });
}

/** A union with a branch written in place is published without its discriminator. */
function evidentTags(side: Side): string[] {
  const objects = ofKind(side.leaves, "object");
  if (objects.length < 2) return [];
  return (objects[0]?.schema.required ?? []).filter((name) => {
    const values = objects.map((object) => fixedValues(object, name, side));
    return values.every(({ length }) => length > 0) && new Set(values.flat()).size === values.flat().length;
  });
}

/** The values of a member that is required and lists them. None for any other. */
function fixedValues(leaf: Leaf, name: string, side: Side): unknown[] {
  const values = memberLeaves(leaf, name, side).map(({ schema }) => schema.const);
  return leaf.schema.required?.includes(name) && !values.includes(undefined) ? values : [];
}

function memberLeaves({ schema }: Leaf, name: string, { types }: Side): Leaf[] {
  const member = schema.properties?.[name];
  return member ? leavesOf(member, types) : [];
}

/** Any choice is sound. The likeliest one makes for the fewest findings. */
function closest({ schema }: Leaf, candidates: Leaf[]): Leaf | undefined {
  if (candidates.length < 2) return candidates[0];
  const names = Object.keys(schema.properties ?? {});
  const distance = (candidate: Leaf) => {
    if (isDeepStrictEqual(candidate.schema, schema)) return -1;
    const theirs = Object.keys(candidate.schema.properties ?? {});
    return missingFrom(names, theirs).length + missingFrom(theirs, names).length;
  };
  return candidates.toSorted((a, b) => distance(a) - distance(b))[0];
}
