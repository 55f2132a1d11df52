import { basename, extname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "./folders.ts";
import { outputOf } from "./programs.ts";

let profile;

/** Converts the files, to a format such as `pdf`, and gives the new paths. Starting takes seconds, so pass many at once. */
export async function convertWithLibreOffice(paths, format, ...moreOptions) {
  profile ??= pathToFileURL(scratchFolder());
  const folder = scratchFolder();
  const options = [
    `-env:UserInstallation=${profile}`,
    "--headless",
    "--convert-to",
    format,
    "--outdir",
    folder,
  ];
  await outputOf("soffice", [...options, ...moreOptions, ...paths]);
  return paths.map((path) => join(folder, `${basename(path, extname(path))}.${format.split(":")[0]}`));
}
