import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFile } from "../../handlers/imports/read/tasks.ts";
import { reportOf } from "../../handlers/imports/tally.ts";
import { scratchFolder } from "./folders.ts";

/** Gives a function that reads a file's content as an import would, with no database. */
export function fileReader() {
  const folder = scratchFolder();
  return async (kind, content, options = {}) => {
    const [path, output] = [join(folder, "in"), join(folder, "out")];
    writeFileSync(path, content);
    const { findings, refusal, columns } = await readFile({ path, output, options: { kind, ...options } });
    const batches = readFileSync(output, "utf8").split("\n").filter(Boolean);
    const records = batches.flatMap((batch) => JSON.parse(batch)).map(({ values }) => values);
    return { ...reportOf(findings), refusal, columns, records };
  };
}
