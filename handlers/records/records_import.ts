import type { Handler, Recheck } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { recordImporter } from "./imports/records.ts";
import { recheckType, visibleType } from "./visibility.ts";

export const handler: Handler<"records_import"> = async ({ objectTypeKey, ...input }, ctx) => {
  const { properties } = await visibleType(ctx, objectTypeKey);
  return startImport(ctx, recordImporter, { ...input, properties }, { objectTypeKey });
};

export const recheck: Recheck<"records_import"> = recheckType;
