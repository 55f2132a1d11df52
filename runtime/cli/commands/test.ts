import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { SEED } from "../../../codegen/conformance/arbitraries.ts";
import { findOwnTests, runOwnTests, TEST_FILE } from "../../../codegen/conformance/own-tests.ts";
import { countOutcomes, linesOf, summaryOf } from "../../../codegen/conformance/report.ts";
import { type CheckResult, checkProject } from "../../../codegen/conformance/run.ts";
import { Failure } from "../../errors/failure.ts";
import { requireProject } from "../../service/roots.ts";
import { readTestEnv } from "../../testing/server.ts";
import { counted } from "../../text/phrases.ts";
import { inert, type Printing, print } from "../output.ts";

/** Any other variable may lead a handler to a real service. */
const INHERITED = /^(?:PATH|HOME|TMPDIR|TEMP|TMP|TZ|LANG|TERM|CI|NO_COLOR|FORCE_COLOR|NODE_\w+|SystemRoot)$/i;

export async function test(
  wanted: string[],
  flags: Printing & { seed?: string; runs: string },
): Promise<void> {
  const [seed, runs] = [
    wholeNumber("--seed", flags.seed ?? `${SEED}`, 0),
    wholeNumber("--runs", flags.runs, 1),
  ];
  const { root, baseRoot } = requireProject();
  if (!baseRoot) throw new Failure("This is svc itself. Run `npm test -- test/catalog`.", 2);
  const names = wanted.filter((name) => !TEST_FILE.test(name));
  const named = wanted.filter((name) => TEST_FILE.test(name)).map((file) => resolve(file));
  for (const file of named) if (!existsSync(file)) throw new Failure(`There is no file ${file}.`, 2);
  const files = wanted.length > 0 ? named : findOwnTests(root);

  const env = readTestEnv(root);
  for (const name of Object.keys(process.env)) if (!INHERITED.test(name)) delete process.env[name];
  Object.assign(process.env, env);
  // Unlike death by a signal, an exit removes the throwaway folder.
  for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));

  const checks: CheckResult[] = [];
  const stand_ins: string[] = [];
  function onStandIn(name: string) {
    stand_ins.push(name);
    if (!flags.json) console.log(`${name} is not in .env.test, so it has a made-up value.`);
  }
  const { log, info, debug } = console;
  // What a handler prints must not end up in the JSON.
  if (flags.json) console.log = console.info = console.debug = console.error;
  try {
    if (names.length > 0 || wanted.length === 0) {
      for await (const results of checkProject({ root, baseRoot, names, env, seed, runs, onStandIn })) {
        checks.push(...results);
        if (!flags.json) console.log(linesOf(results).map(inert).join("\n"));
      }
    }
  } finally {
    Object.assign(console, { log, info, debug });
  }
  const own_tests =
    files.length > 0 ? { files, passed: await runOwnTests(root, files, flags.json ? 2 : 1) } : null;

  const counts = countOutcomes(checks);
  const ok = counts.failed === 0 && own_tests?.passed !== false;
  if (!ok) process.exitCode = 1;
  const tools = counted(new Set(checks.map(({ tool }) => tool)).size, "tool");
  const summary = [
    checks.length > 0 && `Checks of ${tools}: ${summaryOf(checks)}, with --seed ${seed} --runs ${runs}.`,
    own_tests &&
      `Your own tests, in ${counted(files.length, "file")}: ${own_tests.passed ? "passed" : "failed"}.`,
  ].filter(Boolean);
  const nothing = "Nothing was tested, since this project has no tools yet. Add one with `svc new`.";
  print(
    flags,
    { ok, seed, runs, ...counts, stand_ins, checks, own_tests },
    summary.length > 0 ? `\n${summary.join("\n")}` : nothing,
  );
}

function wholeNumber(flag: string, text: string, least: number): number {
  if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
  throw new Failure(`${flag} must be a whole number from ${least} to 999999999.`, 2);
}
