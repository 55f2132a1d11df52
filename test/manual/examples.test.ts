// Follows every page of the manual as a reader would.
//
// - A page's `sh` blocks run in order, in one bash and an empty folder, against a fresh demo workspace.
//   SVC_URL, SVC_TOKEN and the server's SVC_DATA_DIR are set, and http://127.0.0.1:8787 leads to that server.
// - A `json` or `text` block straight after one is its expected output, in which … stands for anything.
// - A block whose first line is a comment with a path is saved there, for the blocks after it.
// - Any other block has <!-- tested in test/… --> or <!-- not run: the reason --> on the line before it.
import { afterAll, describe, expect, test } from "vitest";
import { writeFiles } from "../support/folders.ts";
import { PAGES, readPage } from "../support/manual.ts";
import { startDemoServer } from "./support/demo-server.ts";
import { mismatch, showsError } from "./support/expected.ts";
import { openShell } from "./support/shell.ts";
import { stepsOf } from "./support/steps.ts";

const SHOWN_URL = "http://127.0.0.1:8787";

let starting;
afterAll(async () => (await starting)?.close());

/** Runs the steps, and gives a report for each one that goes wrong. It stops at a block that does not reach its end. */
async function run(page, steps, env) {
  starting ??= startDemoServer();
  const server = await starting;
  const shell = openShell(env ?? (await server.freshDemo()));
  const reports = [];
  for (const { line, file, text, expected } of steps) {
    const local = text.replaceAll(SHOWN_URL, server.url);
    if (file) {
      writeFiles(shell.cwd, { [file]: local });
      continue;
    }
    const ran = await shell.run(`block-${line}`, local);
    const output = ran.output.replaceAll(server.url, SHOWN_URL);
    const hidden = server.curlErrors.splice(0).find((error) => !showsError(expected?.text ?? "", error));
    const problem = hidden
      ? `curl got an error that the page does not show. ${hidden.path} answered ${hidden.status} ${hidden.body}`
      : (ran.failure ?? (expected && mismatch(output, expected)));
    const wanted = expected ? `\nExpected:\n${expected.text}` : "";
    if (problem) reports.push(`${page}:${line}: ${problem}\n\n${text}${wanted}\nOutput:\n${output}`);
    if (ran.failure) break;
  }
  return reports;
}

async function problemsOf(page, markdown, env) {
  const { steps, problems } = stepsOf(page, markdown);
  return [...problems, ...(steps.length > 0 ? await run(page, steps, env) : [])].join("\n\n");
}

test.for(PAGES)("%s", { timeout: 300_000 }, async (page) => {
  const problems = await problemsOf(page, readPage(page));
  if (problems) throw new Error(problems);
});

describe("the runner", () => {
  const block = (language, text) => `\`\`\`${language}\n${text}\n\`\`\`\n`;
  const sh = (text) => block("sh", text);
  const json = (text) => block("json", text);
  const refused = sh(`curl -s -X POST ${SHOWN_URL}/v1/tools/whoami`);
  const list = sh(`echo 'HTTP 200 {"a": [1, 2, 3], "b": "one two", "c": {"d": null}}'`);
  // These pages need no workspace.
  const check = (...blocks) => problemsOf("docs/sample.md", blocks.join("\nProse.\n\n"), {});

  test.for([
    [
      "a failing command",
      [sh("true"), sh("echo before; false | cat")],
      /:7: .* exited with 1.*Output:\nbefore/s,
    ],
    ["an unset variable", [sh("echo $nothing")], /unbound variable/],
    ["an error that curl hides", [sh(`x=$(curl -s -X POST ${SHOWN_URL}/v1/tools/whoami)`)], /answered 401/],
    ["an error that the page leaves out", [refused, json("{}")], /answered 401/],
    ["a wrong value", [list, json('{"b": "one"}')], /expected JSON/],
    ["a missing member", [list, json('{"e": "…"}')], /expected JSON/],
    ["items in another order", [list, json('{"a": [2, 1]}')], /expected JSON/],
    ["an array shown empty", [list, json('{"a": []}')], /expected JSON/],
    ["expected output that is no JSON", [list, json('{"a": …}')], /must be JSON/],
    ["other text", [list, block("text", "HTTP 201 …")], /expected text/],
    ["an unmarked block", [block("ts", "run();")], /:1: Nothing runs/],
    ["a file that no command follows", [block("ts", "// a.ts\nrun();")], /Nothing runs/],
    ["a mark with no reason", [`<!-- not run: -->\n${sh("true")}`], /:2: Nothing runs/],
    ["a test that does not exist", [`<!-- tested in test/none.ts -->\n${sh("true")}`], /There is no/],
    ["a test of other pages", [`<!-- tested in test/manual/links.test.ts -->\n${sh("true")}`], /not read/],
  ])("fails a page for %s", async ([, blocks, report]) => {
    expect(await check(...blocks)).toMatch(report);
  });

  test("passes a page that keeps the rules", async () => {
    const page = [
      sh("name=kept; mkdir sub; cd sub"),
      block("yaml", `# a/b.yaml\nurl: ${SHOWN_URL}`),
      sh("echo $name; cat a/b.yaml"),
      block("text", `k…t\nurl: ${SHOWN_URL}`),
      list,
      json('{"a": [1, "…", 3], "b": "one …", "c": {"d": "…"}}'),
      refused,
      json('{"error": {"code": "UNAUTHENTICATED"}}'),
      `<!-- not run: it would fail -->\n${sh("false")}`,
    ];
    expect(await check(...page)).toBe("");
  });
});
