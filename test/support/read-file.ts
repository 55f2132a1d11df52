import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readFile } from "../../handlers/imports/read/tasks.ts";
import { reportOf } from "../../handlers/imports/tally.ts";
import { scratchFolder } from "./folders.ts";

const resourcesIn = (path) =>
  Object.values(JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8")).resources);

export const resources = [
  ...resourcesIn("../../generated/contract.json"),
  ...resourcesIn("../fixture/generated/contract.json"),
];

/** Reads a file as an import does, without a database. `options.resource` stands in for the kind's own. */
export function fileReader() {
  const folder = scratchFolder();
  return async (kind, content, { resource, ...options } = {}) => {
    const [path, output] = [join(folder, "in"), join(folder, "out")];
    writeFileSync(path, content);
    resource ??= resources.find((one) => one.import?.kind === kind);
    const { findings, refusal, columns } = await readFile({
      path,
      output,
      resource,
      options: { kind, ...options },
    });
    const batches = readFileSync(output, "utf8").split("\n").filter(Boolean);
    const records = batches.flatMap((batch) => JSON.parse(batch)).map(({ values }) => values);
    return { ...reportOf(findings), refusal, columns, records };
  };
}
