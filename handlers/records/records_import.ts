import type { Handler, Recheck } from "../../generated/handlers.ts";
import { startImport } from "../imports/index.ts";
import { recheckType, visibleType } from "./visibility.ts";

export const handler: Handler<"records_import"> = async ({ objectTypeKey, ...input }, ctx) => {
  const { properties } = await visibleType(ctx, objectTypeKey);
  return startImport(ctx, "records", { ...input, properties }, { objectTypeKey });
};

export const recheck: Recheck<"records_import"> = recheckType;
