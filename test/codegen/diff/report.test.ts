import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { reportOf } from "../../../runtime/cli/commands/diff.ts";
import { array, contract, diff, integer, object, ref, string, tagged, tool, variant } from "./contracts.ts";

const formatText = (result) => reportOf(result, "text");
const formatMarkdown = (result) => reportOf(result, "markdown");

const LOWERED = "input-maximum-narrowed:pay:limit";
const limited = (maximum, breaks, more) =>
  contract({ tools: [tool({ input: object({ limit: { ...integer, maximum } }), ...more })], breaks });
const record = (reason, finding = LOWERED) => ({ finding, reason });

describe("a record", () => {
  test("excuses its own finding and no other", () => {
    const breaks = [record("Too slow.")];
    expect(diff(limited(200), limited(100, breaks))).toMatchObject({
      breaksCallers: false,
      findings: [{ id: LOWERED, verdict: "breaking", excused: "Too slow." }],
      unusedRecords: [],
    });
    const more = diff(limited(200), limited(100, breaks, { roles: ["owner"] }));
    expect(more.breaksCallers).toBe(true);
    expect(more.findings.map(({ excused }) => excused)).toEqual(["Too slow.", undefined]);
  });

  test("that the base has already excuses nothing, however it is wrapped", () => {
    const result = diff(limited(100, [record("Too slow.")]), limited(50, [record("Too\nslow.\n")]));
    expect(result).toMatchObject({ breaksCallers: true, unusedRecords: [] });
    expect(result.findings[0].message).toContain("add another");
  });

  test("can be written again for a second break, and both count against an older base", () => {
    const [first, second] = [record("Too slow."), record("Still slow.")];
    expect(diff(limited(100, [first]), limited(50, [first, second])).findings[0].excused).toBe("Still slow.");
    expect(diff(limited(100, [first]), limited(50, [first, first])).breaksCallers).toBe(false);
    expect(diff(limited(200), limited(50, [first, second])).findings[0].excused).toBe(
      "Too slow. Still slow.",
    );
  });

  test("needs a reason", () => {
    expect(diff(limited(200), limited(100, [record(" ")])).breaksCallers).toBe(true);
  });

  test("that is new and matches nothing is pointed out, with the id that it resembles", () => {
    const result = diff(limited(200), limited(100, [record("Why.", `${LOWERED}s`), record("Why.", "other")]));
    expect(result.breaksCallers).toBe(true);
    expect(formatText(result)).toContain(
      `${LOWERED}s  Did you mean ${LOWERED}?\n  other  Correct its id, or remove it.`,
    );
    expect(formatMarkdown(result)).toContain("### New records that match no finding (2)");
  });

  test("can accept a widening, which is still shown", () => {
    const result = diff(limited(1), limited(1, [record("Agreed.", "risk-lowered:pay")], { risk: "R1" }));
    expect(result.widensAuthority).toBe(false);
    expect(formatText(result)).toContain("Widens authority: only on record (1 finding).");
  });

  test("takes any id as it is printed, without quotes", () => {
    const shaped = (values) =>
      contract({
        tools: [
          tool({
            input: object({ "a, b": array(tagged(variant("x]", { v: { enum: values } }), variant("y"))) }),
          }),
        ],
      });
    const ids = diff(shaped(["ok", "{x}: #`", "", "é\n"]), shaped(["ok"])).findings.map(({ id }) => id);
    expect(ids).toHaveLength(3);
    for (const id of ids) expect(parse(`[{ finding: ${id}, reason: r }]`)).toEqual([record("r", id)]);
  });
});

describe("the report", () => {
  const names = Array.from({ length: 9 }, (_, index) => `get_${index}`);
  const shop = (members, pay, breaks) =>
    contract({
      types: { Order: object(members) },
      tools: [tool(pay), ...names.map((name) => tool({ name, output: object({ order: ref("Order") }) }))],
      breaks,
    });
  const result = diff(
    shop({ total: integer }),
    shop({ note: string }, { roles: ["owner", "member"] }, [
      record("Admins asked.", "role-removed:pay=admin"),
    ]),
  );

  test("for a terminal", () => {
    expect(formatText(result)).toBe(`Comparing new.json with old.json.

Breaks callers (1)
  output-removed:Order:total
    Is no longer sent.
    Affects get_0, get_1, get_2, get_3, get_4, get_5 and 3 more.

Widens authority (1)
  role-added:pay=member
    The member role may now call it.

Breaks callers, on record (1)
  role-removed:pay=admin
    The admin role may no longer call it.
    Reason: Admins asked.

Compatible (1)
  output-added:Order:note  Is new.

If a break is meant, record it in catalog/api.yaml and run \`svc generate\`:
  breaks:
    - finding: output-removed:Order:total
      reason: Why callers must change, and how.

Breaks callers: YES (1 finding, and 1 on record). Widens authority: YES (1 finding).`);
  });

  test("for a pull request", () => {
    const markdown = formatMarkdown(result);
    expect(markdown).toMatch(/^## Contract changes\n\n\*\*Breaks callers: YES .* Widens authority: YES/);
    expect(markdown).toContain(
      "### Widens authority (1)\n\n- `role-added:pay=member` The member role may now call it.",
    );
    expect(markdown).toContain("\n  - Reason: Admins asked.");
    expect(markdown).toContain(
      "<details><summary>Compatible (1)</summary>\n\n- `output-added:Order:note` Is new.",
    );
  });

  test("keeps the catalog's text as text", () => {
    const reason = "<img src=x> [a](https://b.example) *c* `d` _e_ f_g @team #12 :tada: &amp; \u001b[2J";
    const hostile = diff(limited(2), limited(1, [record(reason)], { deprecated: "one\n# two" }));
    expect(formatMarkdown(hostile).replaceAll("&#8288;", "·")).toContain(
      "Reason: \\<img src=x\\> \\[a\\](https:·//b.example) \\*c\\* \\`d\\` \\_e\\_ f_g @·team #·12 :·tada: \\&amp; \\u001b\\[2J",
    );
    expect(formatMarkdown(hostile)).not.toMatch(/^# two/m);
    expect(formatText(hostile)).toContain("\\u001b[2J");
    expect(formatText(hostile)).not.toContain("\u001b");
  });

  test("cuts a long list of compatible changes, but never the breaks", () => {
    const members = Object.fromEntries(Array.from({ length: 130 }, (_, index) => [`m${index}`, string]));
    const [few, many] = [{}, members].map((properties) =>
      contract({ tools: [tool({ input: object(properties) })] }),
    );
    expect(formatText(diff(few, many))).toContain("And 30 more");
    expect(formatMarkdown(diff(many, few)).match(/^- `input-removed/gm)).toHaveLength(130);
  });
});
