// npm run bench [-- api | artifacts | embedded | generate | import | office | pdf | start] [--json] [--seconds 3] [--rounds 5]
import { parseArgs } from "node:util";
import { refresh } from "../../runtime/build/refresh.js";
import { PACKAGE_ROOT } from "../../runtime/cli/roots.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: "boolean", default: false },
    seconds: { type: "string", default: "3" },
    rounds: { type: "string", default: "5" },
  },
});
const options = { json: values.json, seconds: Number(values.seconds), rounds: Number(values.rounds) };
const SUITES = ["api", "artifacts", "embedded", "generate", "import", "office", "pdf", "start"];
const chosen = options.json ? ["api"] : positionals.length > 0 ? positionals : SUITES;

await refresh(PACKAGE_ROOT);
for (const name of chosen) {
  if (!SUITES.includes(name))
    throw new Error(`There is no suite ${name}. The suites are ${SUITES.join(", ")}.`);
  await (await import(`./suites/${name}.ts`)).run(options);
}
