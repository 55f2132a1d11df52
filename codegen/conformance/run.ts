import { existsSync, readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Tool } from "../../runtime/contract/catalog.ts";
import type { Contract, ToolDefinition } from "../../runtime/contract/definitions.ts";
import { Failure } from "../../runtime/errors/failure.ts";
import { type Env, openThrowawayServer } from "../../runtime/testing/server.ts";
import { nearest } from "../../runtime/text/nearest.ts";
import { formatDiagnostics } from "../diagnostics/format.ts";
import { generate, type ProjectRoots } from "../generate.ts";
import { handlerFile } from "../stubs.ts";
import { type Check, Finding, type Kind, Skipped } from "./check.ts";
import { contractChecker } from "./contract-checker.ts";
import { Harness } from "./harness.ts";
import { checksFor } from "./index.ts";
import { standInsFor } from "./stand-ins.ts";

const UPLOADS = "test/files";

export interface CheckResult {
  tool: string;
  kind: Kind | "handler";
  check: string;
  outcome: "passed" | "failed" | "skipped";
  /** What was wrong, or how to have a skipped check made. */
  message?: string;
  call?: Finding["call"];
}

export interface RunOptions extends ProjectRoots {
  /** Tools and modules. With none, every tool of the project is checked. */
  names: string[];
  env: Env;
  seed: number;
  runs: number;
  /** Hears of each setting that is given a made-up value. */
  onStandIn(name: string): void;
}

/** Checks a project's own tools on a throwaway server, and gives the results of each as it ends. */
export async function* checkProject(options: RunOptions): AsyncIterable<CheckResult[]> {
  const { root, baseRoot, names, env, seed, runs } = options;
  const { diagnostics } = await generate({ root, baseRoot, check: true });
  const problems = diagnostics.filter(({ code }) => code !== "stub-unfilled");
  if (problems.length > 0) {
    const isStale = problems.every(({ code }) => code === "stale-output" || code === "migration-missing");
    const files = problems.map(({ file }) => file).join(", ");
    throw new Failure(
      isStale
        ? `Nothing was tested, since these are out of date: ${files}. Run \`svc generate\`.`
        : `Nothing was tested, since the project does not compile.\n\n${formatDiagnostics(problems)}`,
    );
  }
  const absent = diagnostics.find(({ file }) => !existsSync(join(root, file)));
  if (absent) throw new Failure(`${absent.message} Run \`svc generate\`, and fill in ${absent.file}.`);
  const declared: Contract = JSON.parse(readFileSync(join(root, "generated/contract.json"), "utf8"));
  const selected = select(declared.tools, names).map(({ name }) => name);
  if (selected.length === 0) return;

  const logs: string[] = [];
  const write = (line: string) => logs.push(line);
  const server = await openThrowawayServer(
    root,
    { ...env, SVC_LOG_LEVEL: "error" },
    {
      logTo: { write },
      fallbacks(catalog, url) {
        const standIns = standInsFor(catalog, env, url);
        for (const name of Object.keys(standIns)) options.onStandIn(name);
        return standIns;
      },
    },
  );
  try {
    const { catalog } = server.services;
    const own = declared.tools.flatMap(({ name }) => catalog.tools.get(name) ?? []);
    const stubOf = (tool: Tool) => diagnostics.find(({ file }) => file === handlerFile(tool));
    const checksOf = checksFor(
      catalog,
      own.filter((tool) => !stubOf(tool)),
    );
    const contract = contractChecker(catalog.openApi());
    const readUpload = (filename: string) => readSample(root, filename);
    const harness = new Harness({ server: { ...server, logs }, catalog, contract, seed, runs, readUpload });
    for (const tool of own.filter(({ name }) => selected.includes(name))) {
      const stub = stubOf(tool);
      const results: CheckResult[] = [];
      if (stub) {
        const message = `${stub.file}:${stub.line} is still a stub, so nothing else was checked. Fill it in.`;
        results.push({ tool: tool.name, kind: "handler", check: "is filled in", outcome: "failed", message });
      } else for (const check of checksOf(tool)) results.push(await resultOf(harness, tool, check));
      yield results;
    }
  } finally {
    await server.close();
  }
}

export async function resultOf(
  harness: Harness,
  tool: Tool,
  { kind, title, run }: Check,
): Promise<CheckResult> {
  const about = { tool: tool.name, kind, check: title };
  try {
    await run(harness);
    return { ...about, outcome: "passed" };
  } catch (error) {
    const outcome = error instanceof Skipped ? "skipped" : "failed";
    return {
      ...about,
      outcome,
      message: (error as Error).message,
      ...(error instanceof Finding && { call: error.call }),
    };
  }
}

function select(tools: ToolDefinition[], names: string[]): ToolDefinition[] {
  const known = tools.flatMap(({ name, module }) => [name, module]);
  for (const name of names.filter((name) => !known.includes(name))) {
    const meant = nearest(name, known);
    throw new Failure(
      `This project has no tool or module ${name}.${meant ? ` Did you mean ${meant}?` : ""}`,
      2,
    );
  }
  return tools.filter(
    ({ name, module }) => names.length === 0 || names.includes(name) || names.includes(module),
  );
}

function readSample(root: string, filename: string): Promise<Uint8Array> {
  const path = join(root, UPLOADS, filename);
  if (existsSync(path)) return readFile(path);
  throw new Skipped(`An example uploads ${filename}. Put that file in ${UPLOADS}/.`);
}
