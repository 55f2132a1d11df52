import { createRequire } from "node:module";
import { type Printing, print } from "../output.ts";

export function version(flags: Printing): void {
  const { version } = createRequire(import.meta.url)("svc/package.json") as { version: string };
  print(flags, { version }, version);
}
