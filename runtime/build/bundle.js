// @ts-check
// These libraries take 100 MB with their dependencies, of which the package runs 7. They are development dependencies, and
// the tarball carries the parts that it uses in `dist/node_modules`, where the built code finds them by their own names.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

/**
 * For each library, the files to copy as they are, or the files to bundle with all that they import.
 * @type {Record<string, { copy?: string[], bundle?: string[], main?: string }>}
 */
export const BUNDLED = {
  "@modelcontextprotocol/server": { bundle: ["dist/index.mjs"], main: "dist/index.mjs" },
  "drizzle-kit": { copy: ["api.js"] },
  "openapi-typescript": { bundle: ["dist/transform/index.cjs", "dist/lib/ts.cjs", "dist/lib/utils.cjs"] },
  "prom-client": { bundle: ["index.js"] },
  "swagger-ui-dist": { copy: ["swagger-ui.css", "swagger-ui-bundle.js", "swagger-ui-bundle.js.LICENSE.txt"] },
};

/** @param {string} root */
export async function bundleLibraries(root) {
  rmSync(join(root, "dist/node_modules"), { recursive: true, force: true });
  const external = Object.keys(manifestIn(root).dependencies);
  for (const [library, { copy = [], bundle = [], main }] of Object.entries(BUNDLED)) {
    const [from, to] = [`node_modules/${library}`, join(root, "dist/node_modules", library)];
    const sources = new Set([from]);
    for (const file of copy) cpSync(join(root, from, file), join(to, file));
    for (const file of bundle) {
      const { metafile } = await build({
        absWorkingDir: root,
        entryPoints: [`./${from}/${file}`],
        outfile: join(to, file),
        format: file.endsWith(".mjs") ? "esm" : "cjs",
        platform: "node",
        bundle: true,
        metafile: true,
        external,
      });
      for (const input of Object.keys(metafile.inputs))
        sources.add(input.replace(/^(.*node_modules\/(?:@[^/]+\/)?[^/]+).*/, "$1"));
    }
    const { name, version, license } = manifestIn(join(root, from));
    writeFileSync(join(to, "package.json"), JSON.stringify({ name, version, license, main }));
    const notices = [...sources].sort().map((folder) => noticeOf(join(root, folder)));
    writeFileSync(join(to, "LICENSE"), notices.join("\n\n"));
  }
}

/** @param {string} folder */
function manifestIn(folder) {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** A package's name, version and licence texts, which must go wherever its code does. @param {string} folder */
function noticeOf(folder) {
  const { name, version, license } = manifestIn(folder);
  const files = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
  const texts = files.sort().map((file) => readFileSync(join(folder, file), "utf8"));
  return [`== ${name} ${version} (${license})`, ...texts].join("\n\n");
}
