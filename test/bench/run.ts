// npm run bench [-- <suite>…] [--json] [--seconds 3] [--rounds 5] [--minutes 10]

import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { refresh } from "../../runtime/build/refresh.js";
import { PACKAGE_ROOT } from "../../runtime/service/roots.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: "boolean", default: false },
    seconds: { type: "string", default: "3" },
    rounds: { type: "string", default: "5" },
    minutes: { type: "string", default: "10" },
  },
});
const options = {
  json: values.json,
  seconds: Number(values.seconds),
  rounds: Number(values.rounds),
  minutes: Number(values.minutes),
};
const SUITES = readdirSync(new URL("suites", import.meta.url)).map((file) => basename(file, ".ts"));
const chosen = options.json || positionals.length === 0 ? ["api"] : positionals;
const unknown = chosen.find((name) => !SUITES.includes(name));
if (unknown) throw new Error(`There is no suite ${unknown}. The suites are ${SUITES.join(", ")}.`);

await refresh(PACKAGE_ROOT);
for (const name of chosen) await (await import(`./suites/${name}.ts`)).run(options);
