import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { Budget } from "./budget.ts";
import { contentTypeOf } from "./content-type.ts";
import { Finding } from "./finding.ts";
import { inspect } from "./inspect.ts";
import { Source } from "./source.ts";

export type Screened =
  /** `largestBytes` is the size of the file, or of the largest that is packed in it. */
  { isClean: true; contentType: string; largestBytes: number } | { isClean: false; reason: string };

export interface Upload {
  path: string;
  filename: string;
  declaredType: string;
}

/** Looks at how a file is built. It knows no signatures, so it is not an antivirus. */
export async function screenFile({ path, filename, declaredType }: Upload): Promise<Screened> {
  const file = openSync(path, "r");
  try {
    const budget = new Budget(fstatSync(file).size);
    const source = new Source(chunksOf(file));
    const head = source.head();
    const knownType = await inspect({ names: [filename], source }, budget);
    const contentType = knownType ?? (await contentTypeOf({ path, head, filename, declaredType }));
    return { isClean: true, contentType, largestBytes: budget.largestBytes };
  } catch (error) {
    if (error instanceof Finding) return { isClean: false, reason: error.message };
    throw error;
  } finally {
    closeSync(file);
  }
}

function* chunksOf(file: number): Generator<Uint8Array> {
  for (;;) {
    const chunk = Buffer.allocUnsafe(256 * 1024);
    const length = readSync(file, chunk);
    if (length === 0) return;
    yield chunk.subarray(0, length);
  }
}
