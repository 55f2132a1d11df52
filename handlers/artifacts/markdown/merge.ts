import type { DocumentBlock } from "../../../generated/types.ts";
import { inOrder, sameJson } from "./pairs.ts";

/** A block that both sides changed. The side that deleted it has none. */
export interface Clash {
  mine?: DocumentBlock;
  theirs?: DocumentBlock;
}

const byId = (blocks: DocumentBlock[]) => new Map(blocks.map((block) => [block.id, block]));

/** A three-way merge of blocks. Where they clash, it keeps either every version that still has text, or only mine. */
export function mergeBlocks(
  base: DocumentBlock[],
  mine: DocumentBlock[],
  theirs: DocumentBlock[],
  keep: "both" | "mine",
): { blocks: DocumentBlock[]; clashes: Clash[] } {
  const [inBase, inMine, inTheirs] = [byId(base), byId(mine), byId(theirs)];
  const clashes: Clash[] = [];
  const versionsOf = (id: string): (DocumentBlock | undefined)[] => {
    const [old, my, their] = [inBase.get(id), inMine.get(id), inTheirs.get(id)];
    if (sameJson(my, old)) return [their];
    if (sameJson(their, old) || sameJson(their, my)) return [my];
    clashes.push({ mine: my, theirs: their });
    if (keep === "mine") return [my];
    return [their, my && their ? { ...my, id: crypto.randomUUID() } : my];
  };

  // Their order holds, but for the blocks that I added or moved and those that they deleted. Each of these follows the one that it follows in mine.
  const unmoved = inOrder([...inBase.keys()], [...inMine.keys()]);
  const followers = new Map<string | undefined, string[]>([[undefined, []]]);
  let anchor: string | undefined;
  for (const [index, { id }] of mine.entries()) {
    if (unmoved[index] !== undefined && inTheirs.has(id)) {
      anchor = id;
      followers.set(id, []);
    } else followers.get(anchor)?.push(id);
  }
  const order = [
    ...(followers.get(undefined) ?? []),
    ...theirs.flatMap(({ id }) =>
      inMine.has(id) && !followers.has(id) ? [] : [id, ...(followers.get(id) ?? [])],
    ),
  ];
  return { blocks: order.flatMap(versionsOf).filter((block) => block !== undefined), clashes };
}
