import type { SvcClient } from "svc/client";
import { Failure, listOf, type Printing, wrongUsage } from "svc/internal/cli";
import type { ImportKind } from "../../../generated/types.ts";

export interface KindFlags extends Printing {
  objectType?: string;
}

/** The `objectTypeKey` that records need: the one in `--object-type`, or else the workspace's only one. */
export async function objectTypeInput(client: SvcClient, kind: ImportKind, { objectType }: KindFlags) {
  if (kind !== "records" && objectType !== undefined) throw wrongUsage("--object-type is only for records.");
  if (kind !== "records" || objectType !== undefined) return { objectTypeKey: objectType };
  const keys = (await client.object_type_list()).data.object_types.map(({ key }) => key);
  if (keys.length === 1) return { objectTypeKey: keys[0] };
  if (keys.length === 0)
    throw new Failure("There is no object type yet. Make one with `svc call object_type_create`.");
  throw wrongUsage(`Name the records' type with --object-type: ${listOf(keys, "or")}.`);
}
