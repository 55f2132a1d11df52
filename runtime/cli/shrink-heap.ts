import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Gives back the heap that starting took. Node 26 would keep it, over 100 MB, for as long as the server is idle. */
export function shrinkHeap(): void {
  setFlagsFromString("--expose-gc");
  const collect = runInNewContext("gc") as (options: object) => void;
  setFlagsFromString("--no-expose-gc");
  collect({ type: "major", execution: "sync", flavor: "last-resort" });
}
