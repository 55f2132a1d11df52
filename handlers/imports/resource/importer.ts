import { type Catalog, isWritable, type ResourceDefinition } from "svc/internal";
import type { Importer } from "../importer.ts";
import type { Values } from "../kinds/shape.ts";
import { merge } from "../merge.ts";
import { customWrites } from "./custom-writes.ts";
import { decider } from "./decide.ts";
import { withReferences } from "./references.ts";
import { linksOf, targetOf } from "./targets.ts";
import { Tree } from "./tree.ts";
import { writersOf } from "./writers.ts";

/** The importer that follows from a resource's declaration. */
export function resourceImporter(catalog: Catalog, resource: ResourceDefinition): Importer<Values> {
  const own = targetOf(catalog, resource);
  const links = linksOf(catalog, resource).filter(({ field }) => isWritable(field));
  const tree = new Tree(own, links);
  const writers = writersOf(catalog, resource);
  return {
    kind: resource.import?.kind as string,
    tool: resource.operations.import?.tool as string,
    otherTools: [...new Set(links.flatMap(({ readers }) => readers))],
    order: tree.links.length > 0 ? (entries) => tree.levelsOf(entries).flat() : undefined,
    async store(given, all) {
      const batch = { ...given, customWrites: customWrites(given, own, writers, tree) };
      for (const level of tree.levelsOf(all)) {
        const { entries, inactive, standIns } = await withReferences(batch, links, tree, level);
        await merge(batch, entries, {
          table: own.table,
          where: own.visible(batch.caller),
          decide: decider(batch, resource, writers, inactive),
          beforeWrite: async (rows) => standIns.settle(rows),
        });
      }
    },
  };
}
