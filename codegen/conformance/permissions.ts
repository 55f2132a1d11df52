import { isDeepStrictEqual } from "node:util";
import type { Catalog, Tool } from "../../runtime/contract/catalog.ts";
import { ROLES, type Role } from "../../runtime/contract/definitions.ts";
import type { MemberOptions } from "../../runtime/testing/workspace.ts";
import { type Answer, type Check, expectStatus, Finding, NEEDS_EXAMPLE, skipped } from "./check.ts";
import { exampleInput, type Input } from "./example-input.ts";
import { expectOutcome } from "./examples.ts";
import { type Harness, highestRole } from "./harness.ts";

/** With `needsEveryScope`, the tool reads something that its example's maker made with every scope. */
export function* permissionChecks(tool: Tool, catalog: Catalog, needsEveryScope = false): Iterable<Check> {
  const [example] = tool.examples;
  const ownersScopes = catalog.scopes
    .filter(({ roles }) => roles.includes("owner"))
    .map(({ scope }) => scope);
  // A key needs at least one scope, even to call a tool that needs none.
  const ownScope = needsEveryScope ? ownersScopes : tool.scope ? [tool.scope] : ownersScopes.slice(0, 1);

  function allowed(title: string, rights: MemberOptions): Check {
    if (!example) return skipped("permissions", title, NEEDS_EXAMPLE);
    async function run(harness: Harness) {
      const { call, expectReceipt } = await callWith(harness, tool, await setUp(harness, tool), rights);
      const answer = await call();
      expectOutcome(answer, catalog, tool, tool.examples[0] as NonNullable<typeof example>);
      await expectReceipt(answer, { tool: tool.name, risk: tool.risk, door: "api" });
    }
    return { kind: "permissions", title, run };
  }

  // A refused call changes nothing, so those that follow can use the same records.
  const unchanged = new Map<Harness, SetUp>();

  /** A refusal comes before the input is read, so it needs no example. */
  function refused(title: string, rights: MemberOptions, code: string): Check {
    async function run(harness: Harness) {
      const records = unchanged.get(harness) ?? (await setUp(harness, tool));
      unchanged.delete(harness);
      const { call, expectReceipt } = await callWith(harness, tool, records, rights);
      const answer = await harness.withoutChange([records.workspace], call);
      if (!rights.deniedModules) unchanged.set(harness, records);
      expectStatus(answer, 403, code);
      if (code === "SCOPE_REQUIRED" && !answer.error?.message.includes(tool.scope as string))
        throw new Finding("The refusal does not name the scope.", answer);
      await expectReceipt(answer, { tool: tool.name, outcome: "refused", error_code: code });
    }
    return { kind: "permissions", title, run };
  }

  const others = ownersScopes.filter((scope) => scope !== tool.scope);
  for (const role of ROLES) {
    yield tool.roles.includes(role)
      ? allowed(`runs for ${a(role)} with just its scope`, { role, scopes: ownScope })
      : refused(`is forbidden to ${a(role)} who has its scope`, { role, scopes: ownScope }, "FORBIDDEN");
    if (tool.scope !== null)
      yield refused(
        `is refused to ${a(role)} with every scope but its own`,
        { role, scopes: others },
        "SCOPE_REQUIRED",
      );
  }
  const denied = { role: highestRole(tool), deniedModules: [tool.module] };
  yield tool.scope === null
    ? allowed("stays open to a member who is denied its module", denied)
    : refused("is forbidden to a member who is denied its module", denied, "FORBIDDEN");
}

const a = (role: Role) => `${/^[aeiou]/.test(role) ? "an" : "a"} ${role}`;

type SetUp = Awaited<ReturnType<typeof setUp>>;

/** A workspace in which the tool's first example would succeed for a caller with every right. */
async function setUp(harness: Harness, tool: Tool) {
  const workspace = await harness.workspace();
  // Some things belong to their maker, so the same member makes them, while still an owner with every scope.
  const maker = await workspace.member({ role: "owner" });
  const [example = { input: {} }] = tool.examples;
  const input = await exampleInput(harness.options, example, harness.actor(workspace, maker));
  return { workspace, email: maker.email, input };
}

async function callWith(
  harness: Harness,
  tool: Tool,
  { workspace, email, input }: SetUp,
  rights: MemberOptions,
) {
  const { token, keyId } = await workspace.member({ ...rights, email });

  async function expectReceipt(answer: Answer, expected: Input) {
    const receipts = await harness.sql(
      `select ${Object.keys(expected)} from svc_receipts where workspace_id = $1 and key_id = $2`,
      workspace.id,
      keyId,
    );
    if (!isDeepStrictEqual(receipts, [expected]))
      throw new Finding(
        `Expected the receipt ${JSON.stringify(expected)}, and found ${JSON.stringify(receipts)}.`,
        answer,
      );
  }
  return { expectReceipt, call: () => harness.call(token, tool.name, input, "attempt") };
}

/** For a tool without the `api` door. */
export function* privateToolChecks(tool: Tool): Iterable<Check> {
  async function run(harness: Harness) {
    const workspace = await harness.workspace();
    const { token } = await workspace.mintKey(workspace.owner.email);
    expectStatus(await harness.call(token, tool.name, {}), 404, "NOT_FOUND");
  }
  yield { kind: "doors", title: "does not exist for a key", run };
  const remedy = "It has no `api` door, which the checks call by. Call it in a test of your own.";
  yield skipped("doors", "every other check", remedy);
}
