import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { PACKAGE_ROOT } from "../../../runtime/service/roots.ts";
import { interleaved, printTable, runNode, SVC, scratchFolder } from "../measure.ts";

const TOOLS_A_MODULE = 10;
const OPENAPI_TYPESCRIPT = join(PACKAGE_ROOT, "node_modules/openapi-typescript/bin/cli.js");

/** A project of `count` tools, reads and writes in turn. No two share a schema, so nothing is compiled once for many. */
function syntheticProject(count) {
  const root = scratchFolder();
  const write = (file, value) => writeFileSync(join(root, "catalog", `${file}.yaml`), stringify(value));
  const object = (properties) => ({
    type: "object",
    required: Object.keys(properties).slice(0, 1),
    properties,
  });
  const scopes = {};
  for (let index = 0; index < count; index++) {
    const module = `m${Math.floor(index / TOOLS_A_MODULE)}`;
    const [name, effect, text] = [
      `${module}_tool${index}`,
      index % 2 ? "write" : "read",
      { type: "string", maxLength: 100 + index },
    ];
    const row = { $ref: `types.yaml#/Row${module}` };
    mkdirSync(join(root, "catalog", module), { recursive: true });
    write(`${module}/types`, {
      [`Row${module}`]: object({
        id: { type: "string", format: "uuid" },
        name: text,
        at: { type: "string", format: "date-time" },
      }),
    });
    scopes[`${module}.rows.${effect}`] = { description: "Rows." };
    write(`${module}/${name}`, {
      name,
      description: "A tool of ordinary size.",
      scope: `${module}.rows.${effect}`,
      risk: effect === "read" ? "R0" : "R1",
      roles: ["owner", "admin"],
      effect,
      input: object({
        name: text,
        status: { type: "string", enum: ["open", "closed"] },
        lines: { type: "array", items: object({ text, amount: { type: "integer" } }) },
      }),
      output: object(effect === "read" ? { rows: { type: "array", items: row } } : { row }),
      page: effect === "read" ? { items: "rows" } : undefined,
      examples: [{ input: { name: "Example" } }],
    });
  }
  write("api", { project: "bench" });
  write("scopes", scopes);
  return root;
}

function secondsOf(args, cwd) {
  const started = performance.now();
  runNode(args, { cwd });
  return (performance.now() - started) / 1000;
}

/** Whole commands, start-up included. The built-in catalog is only checked, which is the same work less the writing. */
export async function run({ rounds }) {
  const rows = [];
  for (const root of [PACKAGE_ROOT, syntheticProject(60), syntheticProject(600)]) {
    const isBuiltIn = root === PACKAGE_ROOT;
    const generate = () => {
      if (!isBuiltIn) rmSync(join(root, "generated"), { recursive: true, force: true });
      return secondsOf([SVC, "generate", ...(isBuiltIn ? ["--check"] : [])], root);
    };
    generate();
    const typesAlone = () =>
      secondsOf(
        [OPENAPI_TYPESCRIPT, "generated/openapi.json", "-o", join(scratchFolder(), "types.ts")],
        root,
      );
    const { ours, theirs } = await interleaved({ ours: generate, theirs: typesAlone }, rounds);
    const { tools } = JSON.parse(readFileSync(join(root, "generated/contract.json"), "utf8"));
    rows.push([
      isBuiltIn ? "built-in" : "synthetic",
      tools.length,
      ...[ours, theirs, ours / theirs].map((figure) => figure.toFixed(2)),
    ]);
  }
  printTable(
    "Seconds to generate",
    ["Catalog", "Tools", "svc generate", "openapi-typescript alone", "Ratio"],
    rows,
  );
}
