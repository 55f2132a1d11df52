import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { inject } from "vitest";
import { PACKAGE_ROOT } from "../../runtime/service/roots.ts";

export { PACKAGE_ROOT };

/** An empty folder that is removed when the run ends. */
export function scratchFolder() {
  return mkdtempSync(join(inject("scratch"), "t-"));
}

export function copyOf(folder) {
  const copy = scratchFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

export function writeFiles(root, files) {
  for (const [file, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, file)), { recursive: true });
    writeFileSync(join(root, file), content);
  }
  return root;
}

/** A folder in which this package and what it needs resolve, as after `npm install`. */
export function folderWithPackage(files = {}) {
  const root = writeFiles(scratchFolder(), files);
  mkdirSync(join(root, "node_modules"));
  symlinkSync(PACKAGE_ROOT, join(root, "node_modules/svc"));
  for (const name of ["drizzle-orm", "@types"]) {
    symlinkSync(join(PACKAGE_ROOT, "node_modules", name), join(root, "node_modules", name));
  }
  return root;
}
