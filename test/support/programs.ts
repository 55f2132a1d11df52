import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";

/** Daemons are in sbin, which an ordinary user's PATH may lack. */
const FOLDERS = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];

export function findProgram(...names) {
  return FOLDERS.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
}

/** For `skipIf`. In CI nothing is skipped, so a missing program fails there. */
export function lacks(...names) {
  return !process.env.CI && !names.every((name) => findProgram(name));
}

/** What an outside program prints. It throws unless the program exits with 0. */
export async function outputOf(name, args, options) {
  const program = findProgram(name) ?? name;
  return (await promisify(execFile)(program, args, { maxBuffer: 2 ** 28, ...options })).stdout;
}
