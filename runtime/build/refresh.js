// @ts-check
// Keeps `dist/` level with the source. Every command in a checkout waits for this, so it is plain JavaScript and loads little.

// Importing `node:fs` would load streams and promises as well.
const { readdirSync, readFileSync, statSync } = process.getBuiltinModule("node:fs");
const { join } = process.getBuiltinModule("node:path");

const FOLDERS = ["codegen", "generated", "handlers", "runtime"];
const BUILT = /(?<!\.d)\.ts$|\.(?:js|json|sql|css|html)$/;

/** A line for each file that `dist/` was made from, with its time and size. */
const RECORD = "dist/.sources";

/** Any number of processes may call this at once. @param {string} root */
export async function refresh(root) {
  let built = readRecord(root);
  // Looking again after a build catches a save made meanwhile, whose output this process may have overwritten.
  for (let sources = scan(root); sources !== built; sources = scan(root)) {
    const { replaceFile, update } = await import("./update.js");
    update(root, built, sources);
    replaceFile(join(root, RECORD), sources);
    built = sources;
  }
}

/** @param {string} root */
function readRecord(root) {
  try {
    return readFileSync(join(root, RECORD), "utf8");
  } catch {
    return "";
  }
}

/** @param {string} root */
function scan(root) {
  let lines = "";
  /** @param {string} folder */
  const visit = (folder) => {
    for (const entry of readdirSync(`${root}/${folder}`, { withFileTypes: true })) {
      const file = `${folder}/${entry.name}`;
      if (entry.name.startsWith(".")) continue;
      if (entry.isDirectory()) visit(file);
      else if (BUILT.test(file)) {
        const stats = statSync(`${root}/${file}`, { throwIfNoEntry: false });
        if (stats) lines += `${file}\t${Math.round(stats.mtimeMs)} ${stats.size}\n`;
      }
    }
  };
  // `generated/` may have been removed, to be made again.
  const present = readdirSync(root);
  for (const folder of FOLDERS) if (present.includes(folder)) visit(folder);
  return lines;
}
