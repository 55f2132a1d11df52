import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "./folders.ts";

const folder = process.env.TEST_DOCUMENTS ?? join(PACKAGE_ROOT, "../shared/documents");
const manifest = join(folder, "manifest.json");
if (!existsSync(manifest)) console.warn(`${manifest} is absent, so the tests on real documents are skipped.`);

/** Other projects' files, which are not ours to ship. Each has a `path`, a `feature` and a model-labelled `case`. */
export const realDocuments = (existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")) : []).map(
  (entry) => ({ ...entry, path: join(folder, entry.file) }),
);
