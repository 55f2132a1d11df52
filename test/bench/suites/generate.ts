import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { PACKAGE_ROOT } from "../../../runtime/service/roots.ts";
import { interleaved, printTable, runNode, SVC, scratchFolder } from "../measure.ts";

const TOOLS_A_MODULE = 10;
const RESOURCES_A_MODULE = 5;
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

/** A project of `count` resources, each with a search, filters, an order and a reference to the one before it. */
function resourceProject(count) {
  const root = scratchFolder();
  for (let index = 0; index < count; index++) {
    const module = `m${Math.floor(index / RESOURCES_A_MODULE)}`;
    const resource = {
      resource: `thing${index}`,
      description: "A record of ordinary size.",
      scope: `${module}.thing${index}`,
      fields: {
        name: { type: "string", maxLength: 100 + index, required: true, search: true, order: true },
        status: { type: "string", enum: ["open", "closed"], default: "open", filter: true },
        due: { type: "string", format: "date", filter: true },
        count: { type: "integer", minimum: index },
        ...(index % RESOURCES_A_MODULE > 0 && { parent_id: { ref: `thing${index - 1}` } }),
      },
    };
    mkdirSync(join(root, "catalog", module), { recursive: true });
    writeFileSync(join(root, "catalog", module, `thing${index}.resource.yaml`), stringify(resource));
  }
  writeFileSync(join(root, "catalog/api.yaml"), stringify({ project: "bench" }));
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
  const projects = {
    "Built-in": PACKAGE_ROOT,
    "60 tools": syntheticProject(60),
    "600 tools": syntheticProject(600),
    "30 resources": resourceProject(30),
    "300 resources": resourceProject(300),
  };
  for (const [title, root] of Object.entries(projects)) {
    const isBuiltIn = root === PACKAGE_ROOT;
    const generate = () => {
      for (const folder of isBuiltIn ? [] : ["generated", "handlers"])
        rmSync(join(root, folder), { recursive: true, force: true });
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
    rows.push([title, tools.length, ...[ours, theirs, ours / theirs].map((figure) => figure.toFixed(2))]);
  }
  printTable(
    "Seconds to generate",
    ["Catalog", "Tools", "svc generate", "openapi-typescript alone", "Ratio"],
    rows,
  );
}
