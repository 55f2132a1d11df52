import { isRecord } from "svc/internal/text";
import { ANY_KEY, type JsonObject } from "./json-objects.ts";
import { folded } from "./words.ts";

/** What an API says about its answer, beside the records. */
const ENVELOPE =
  /^(?:odata.*|id|object|kind|type|status.*|code|message|success|ok|url|self|etag|time|timestamp|datetimeutc|providername|(?:api|schema)?version|requestid|jsonrpc|(?:exported|generated)(?:at|on)?|done|count|size|length|limit|offset|start.*|skip|maxresults|total.*|(?:next|prev|previous|has|more).*|.*(?:cursor|page|pages|token))$/;
/** Only a page of a list has one of these. */
const PAGING = /^(?:totalpages|totalelements|totalsize|perpage|pagesize|hasmore|nextpage.*|providername)$/;
/** Only a record has one of these. */
const IDENTITY = /(?:name|title|subject|e?mail|(?<!page)number)$/;
/** What stands beside the records, and is never they. */
const ASIDE =
  /^(?:errors?|warnings?|messages|links?|included|includes|meta|metadata|info|paging|pagination|pageinfo|pagecontext|extensions|additionaldata|relatedobjects|facets|aggregations|columns|schema|filters?|sort|pageable)$/;
/** These hold records even in a wrapper that has a name of its own. */
const RECORDS = /^(?:data|results?|records|rows)$/;
const COLLECTION =
  /^(?:values?|items|list|edges|nodes|content|objects|elements|entries|hits|embedded|response|d)$/;
/** These hold one record's own members. */
const HOLDER = /^(?:properties|attributes|fields|node|_source)$/i;
/** A record's parts. */
const PARTS = /lines?$|lineitems|tags|labels|customfields/;
/** A key that is a record's id, in an object that stands for a list. */
const ID_KEY = /^\d+$|\d.*\d.*\d|^-[\w-]{19}$/;

const DEEPEST = 20;

const PEOPLE = ["contact", "person", "people", "connection", "member"];
/** What other programs call one record of a kind, best first. */
const NOUNS: Record<string, string[]> = {
  clients: ["customer", "company", "companies", "organization", "organisation", "account", "contact"],
  deals: ["opportunity", "opportunities"],
  invoices: ["salesinvoice"],
  leads: PEOPLE,
  prospects: ["lead", ...PEOPLE],
};

/** What the import is after. */
export interface Sought {
  kind: string;
  /** Whether a member has the very name of a field. */
  isField(key: string): boolean;
  /** Whether a member is wanted as it stands, and not as a column for each of its parts. */
  isWhole(key: string): boolean;
}

/** 0 if the key is the kind's own name, more for another word for it, and Infinity for any other. */
function rankOf(key: string, { kind }: Sought): number {
  const word = folded(key).replace(/^all|list$/, "");
  const nouns = [folded(kind).replace(/s$/, ""), ...(Object.hasOwn(NOUNS, kind) ? (NOUNS[kind] ?? []) : [])];
  const rank = nouns.findIndex((noun) => word === noun || word === `${noun}s`);
  return rank < 0 ? Infinity : rank;
}

const isNested = (value: unknown) => [value].flat(2).every(isRecord);

/** Whether a member shows that its object is a record, and no wrapper. */
function isOwn(key: string, value: unknown, sought: Sought): boolean {
  if (sought.isWhole(key) && !ASIDE.test(folded(key))) return true;
  if (isNested(value) || ENVELOPE.test(folded(key))) return false;
  return IDENTITY.test(folded(key)) || sought.isField(key);
}

/** The key under which a record has its members, as in `{"id": 1, "properties": {…}}` or `{"invoice": {…}}`. */
export function holderIn(record: JsonObject, sought: Sought): string | undefined {
  const members = Object.entries(record);
  if (members.some(([key, value]) => isOwn(key, value, sought))) return undefined;
  const keys = members.flatMap(([key, value]) => (isRecord(value) ? key : []));
  return (
    keys.find((key) => HOLDER.test(key)) ??
    keys.find((key) => rankOf(key, sought) < Infinity || RECORDS.test(folded(key)))
  );
}

/**
 * The paths at which the records may be, best first. `objects` are the first few at one path, and `isListed` says that
 * they are the items of a list.
 */
export function pathsIn(objects: JsonObject[], isListed: boolean, sought: Sought, depth = 0): string[][] {
  const here = [[]];
  if (depth > DEEPEST) return here;
  const members = objects.flatMap((object) => Object.entries(object));
  const keyed = members.filter(([key, value]) => ID_KEY.test(key) && isRecord(value));
  if (keyed.length > 0 && keyed.length === members.length && !isListed) return [[ANY_KEY]];

  const inner = new Map<string, unknown[]>();
  for (const [key, value] of members)
    if (isNested(value) && !ASIDE.test(folded(key))) inner.set(key, [...(inner.get(key) ?? []), value]);
  const isList = (key: string) => inner.get(key)?.some(Array.isArray) ?? false;
  const found = new Map<string, string[][]>();
  function under(key: string): string[][] {
    const parts = inner.get(key)?.flat(3) as JsonObject[];
    const paths =
      found.get(key) ??
      pathsIn(parts, isListed || isList(key), sought, depth + 1).map((path) => [key, ...path]);
    found.set(key, paths);
    return paths;
  }
  const leadsToList = (key: string) => isList(key) || under(key).some((path) => path.length > 1);
  const keys = [...inner.keys()];
  const named = keys.filter((key) => rankOf(key, sought) < Infinity);
  named.sort((a, b) => rankOf(a, sought) - rankOf(b, sought));
  const isPage = members.some(([key]) => PAGING.test(folded(key)));

  // In a list, a word such as `code` is more likely a field than a part of an envelope.
  const isField = (key: string) =>
    isListed && !/^(?:id|status|type)$/.test(key) && !inner.has(key) && sought.isField(key);
  if (!isPage && members.some(([key, value]) => isOwn(key, value, sought) || isField(key))) {
    // A lone object may be an export with a title, or one record with a list of its own.
    const isRecords = (key: string) =>
      rankOf(key, sought) === 0 ||
      (/^customers$/i.test(key) && named.includes(key)) ||
      RECORDS.test(folded(key));
    const list = keys.find((key) => isList(key) && isRecords(key) && !sought.isWhole(key));
    return list !== undefined && !isListed ? under(list) : here;
  }
  if (keys.some((key) => HOLDER.test(key) && !isList(key))) return here;

  const hasOthers = members.some(([key, value]) => !isNested(value) && !ENVELOPE.test(folded(key)));
  const usual = keys.filter((key) => RECORDS.test(folded(key)) || COLLECTION.test(folded(key)));
  const isDoubtful = hasOthers && !isPage;
  if (isListed && isDoubtful) return here;
  const hasOne = named.some((key) => !leadsToList(key));
  const likely = [named, usual.filter((key) => !hasOne || !/^items$/i.test(key))]
    .map((some) => some.filter(leadsToList))
    .find((some) => some.length > 0);
  if (likely) return likely.flatMap(under);
  if (isListed && !isPage && members.some(([key]) => folded(key) === "id")) return here;
  const lists = keys.filter((key) => !PARTS.test(folded(key)) && !usual.includes(key) && leadsToList(key));
  if (lists.length > 0) return [...(isDoubtful || hasOne ? here : []), ...lists.flatMap(under)];
  // A lone wrapper may hold one record. In a list, such a record is left in its item, which may have its id.
  return keys.length === 1 && !isListed && !isDoubtful ? under(keys[0] as string) : here;
}

/** Whether the path leads through a name for the kind, so that no other need be weighed against it. */
export const namesKind = (path: string[], sought: Sought) =>
  path.some((key) => rankOf(key, sought) < Infinity);

const MORE = /^(?:hasmore(?:pages?)?|hasnext(?:page)?|more(?:records|itemsincollection))$/;
const NEXT =
  /^(?:odata)?next(?:link|recordsurl|cursor|offset|uri|url|page(?:token|url)?)?$|^(?:cursor|offset)$/;
const COUNT = /^(?:odata)?(?:total(?:size|count|entries|elements|items|records|results)?|count)$/;

/** Whether the file's last wrapper says that there are more records than the `count` in the file. */
export function hasMorePages(wrapper: unknown, [first, ...rest]: string[], count: number): boolean {
  if (first === undefined) return false;
  const last = [wrapper].flat().at(-1);
  return Object.entries(isRecord(last) ? last : {}).some(([key, value]) => {
    const word = folded(key);
    if (key === first || first === ANY_KEY) return hasMorePages(value, rest, count);
    if (MORE.test(word)) return value === true;
    if (word === "done") return value === false;
    if (COUNT.test(word)) return typeof value === "number" && value > count;
    // An offset that is a number says where this page starts.
    if (NEXT.test(word)) return Boolean(value) && (word.includes("next") || typeof value === "string");
    return isRecord(value) && hasMorePages(value, [""], count);
  });
}
