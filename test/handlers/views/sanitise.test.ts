import fc from "fast-check";
import { fromHtml } from "hast-util-from-html";
import { expect, test } from "vitest";
import { viewDocument } from "../../../handlers/views/content/document.ts";
import { sanitise } from "../../../handlers/views/content/sanitise.ts";
import { safeStyles } from "../../../handlers/views/content/styles.ts";
import { hostileHtml } from "./support.ts";

const URL = "http://127.0.0.1:1";
const INERT = /^(?:html|head|meta|title|style|body|h1|div|p|table|tbody|tr|td|ul|li)$/;
const elements = (node) => [...(node.tagName ? [node] : []), ...(node.children ?? []).flatMap(elements)];

test("ordinary markup and styles survive", () => {
  const css =
    ":root{--gap:calc(1rem + 2px)}.a>b:hover,td:nth-child(2n){color:var(--good,#fff)}@media (max-width:30rem){.a{display:grid;grid-template-columns:repeat(2,minmax(0,1fr))}}";
  const body =
    '<h2 class="a">5 &lt; 6 &amp; é</h2><table><tbody><tr><td colspan="2" style="width:40%">x</td></tr></tbody></table><progress value="4" max="10"></progress>';
  expect(sanitise(`<title>Tab</title><style>${css}</style>${body}`)).toEqual({ body, styles: css });
});

test.each([
  "background:url(x)",
  "background:\\75rl(x)",
  'background:image-set("x" 1x)',
  'background:src("x")',
  "--a:url(x)",
  "--a:{b:url(x)}",
  "background:var(--a,url(x))",
  "width:expression(alert(1))",
  "behavior:x",
  'content:"\\3c/style>"',
])("the declaration %s goes, and its neighbour stays", (declaration) => {
  expect(safeStyles(`${declaration};color:red`, "declarationList")).toBe("color:red");
});

test("there is no page without text, or nested past the stack", () => {
  expect(sanitise("<script>alert(1)</script> <img src=x>")).toBeUndefined();
  expect(sanitise(`${"<b>".repeat(30_000)}x`)).toBeUndefined();
});

test("no splice of hostile markup parses back into anything that can act", () => {
  const hostile = hostileHtml(URL);
  const piece = fc
    .tuple(fc.nat(hostile.length), fc.nat(400))
    .map(([start, length]) => hostile.slice(start, start + length));
  const property = fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
    const { body, styles } = sanitise(`<p>Kept</p>${pieces.join("")}`);
    const found = elements(fromHtml(viewDocument("View", body, styles)));
    expect(found.filter(({ tagName }) => !INERT.test(tagName))).toEqual([]);
    expect(found.filter(({ tagName }) => /meta|style/.test(tagName))).toHaveLength(4);
    const inBody = elements(found.find(({ tagName }) => tagName === "body"));
    expect(
      inBody
        .flatMap(({ properties }) => Object.keys(properties))
        .filter((name) => !/^(?:style|title)$/.test(name)),
    ).toEqual([]);
    expect([styles, ...inBody.map(({ properties }) => properties.style)].join()).not.toMatch(
      /url\(|image-set\(|@import|@font/i,
    );
  });
  fc.assert(property, { seed: 5, numRuns: 150 });
});
