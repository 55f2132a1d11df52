import { type ToolDefinition, WRITE_MODES, type WriteMode } from "../../contract/definitions.ts";
import type { Key } from "../../identity/caller.ts";
import type { Oversight } from "../call.ts";

export function stricter(one: WriteMode = "run", other: WriteMode = "run"): WriteMode {
  return WRITE_MODES.indexOf(one) > WRITE_MODES.indexOf(other) ? one : other;
}

/** A call is held to the stricter of its key's mode and its run's, unless its tool changes no record. */
export function writeModeOf(tool: ToolDefinition, key?: Key, oversight?: Oversight): WriteMode {
  if (tool.effect === "read" || tool.changesNoRecord) return "run";
  return stricter(key?.writeMode, oversight?.writes);
}

/** Whether anything but its scopes limits what the key may write. */
export function isLeashed(key: Key | undefined): key is Key {
  return key !== undefined && (key.writeMode !== "run" || key.hourlyCap !== null);
}
