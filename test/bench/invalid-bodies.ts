const ROOM = 4 * 2 ** 20 - 1000;

/** As many items as fit in the largest body, joined by commas. */
function many(item, most = Infinity) {
  const items = [];
  for (let size = 0; size < ROOM && items.length < most; size += items.at(-1).length + 1)
    items.push(typeof item === "string" ? item : item(items.length));
  return items.join();
}

const blocks = (list) => `{"kind":"block_document","title":"A","canonical_payload":{"blocks":[${list}]}}`;
const details = (value) => `{"name":1,"details":{"a":${value}}}`;

/** By what is wrong with it: the tool, and a function that makes its input as JSON. Each is refused. */
export const INVALID_BODIES = {
  "Two million numbers where objects belong": ["artifact_create", () => blocks(many("1"))],
  "400,000 unknown keys": ["crm_create_client", () => `{${many((n) => `"k${n.toString(36)}":1`, 400_000)}}`],
  "Objects that lack their fields": ["artifact_create", () => blocks(many('{"type":"paragraph"}'))],
  "Unknown keys in objects without their tag": [
    "artifact_create",
    () => blocks(many(`{${many((n) => `"k${n}":1`, 400)}}`, 1000)),
  ],
  "A repeat at the end of a set": [
    "artifact_create",
    () => `{"canonical_payload":{"fields":[{"options":[${many((n) => `"${n.toString(36)}"`)},"0"]}]}}`,
  ],
  "A bad cell after two million, under anyOf": [
    "artifact_create",
    () => blocks(`{"type":"table","columns":[],"rows":[[${many("1")},true]]}`),
  ],
  "Far over maxItems, under anyOf": ["crm_list_clients", () => `{"status":[${many('"a"')}]}`],
  "One long string under a pattern": ["finance_create_invoice", () => `{"currency":"${"A".repeat(ROOM)}"}`],
  "One long key": ["crm_create_client", () => `{"${"~".repeat(ROOM)}":1}`],
  "Escaped quotes": ["crm_create_client", () => details(`"${'\\"'.repeat(ROOM / 2)}"`)],
  "Deep nesting": ["crm_create_client", () => details("[".repeat(240_000) + "]".repeat(240_000))],
  "Numbers that would be rounded": ["crm_create_client", () => details(`[${many("9007199254740993")}]`)],
  "Long numbers, and a bad name": ["crm_create_client", () => details(`[${many((n) => String(n / 7))}]`)],
  "NUL characters": ["crm_create_client", () => details(`[${many('"\\u0000"')}]`)],
};

export const asMcpCall = (tool, input) =>
  `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"${tool}","arguments":${input}}}`;
