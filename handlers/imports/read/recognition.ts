// Which columns may fill a field, by the words of their headers and by their values.

import { currencyOf, unitInHeader } from "svc/internal/text";
import { choiceOf, type Field, type Shape } from "../kinds/shape.ts";
import { booleanOf } from "./booleans.ts";
import { addressIn, areDistinct, areYesOrNo, isDay, type Judge, often } from "./contents.ts";
import { numeralOf } from "./numbers.ts";
import { folded, listed, partsOf, wordsOf } from "./words.ts";

/** How a column was recognised, surest first. */
export const BY = {
  neighbour: 0,
  name: 1,
  header: 2,
  bareHeader: 3,
  prefixedHeader: 4,
  words: 5,
  someWords: 6,
  values: 7,
} as const;

export interface Match {
  field: Field;
  index: number;
  header: string;
  by: (typeof BY)[keyof typeof BY];
  /** Orders the matches that were made in the same way, lowest first. */
  doubt: number;
  /** Its header calls it a second choice, as in `Other Phone`, or it is an id's and is empty. */
  isLesser: boolean;
}

/** What an API wraps its values in, and words that only join others. */
const FILLERS = listed("properties,fields,attributes,c,the,of,de,du,del,la,der,des");
const LESSER = listed(
  "other,secondary,second,alternate,alternative,alt,additional,shipping,ship,delivery,sa,formatted,2,3,4",
);
/** The value is someone else's, or says something about the field without being it. */
const DISQUALIFYING = listed(
  `owner,owners,assistant,assistants,asst,manager,managers,parent,spouse,guardian,emergency,by,creator,author,assigned,assignee,rep,
  salesperson,salesman,sales,agent,user,responsible,referrer,referral,referred,reports,follower,followers,sender,from,cc,bcc,
  inhaber,besitzer,betreuer,vertrieb,von,proprietaire,responsable,vendeur,commercial,par,propietario,vendedor,por,
  type,label,status,opt,consent,bounced,invalid,old,previous,former,count,created,modified,updated`,
);

/** Before a field's words these say whose it is. After them they are what the column holds, as in `Address Company`. */
const PARTIES = listed("company,organization,organisation,account,contact,person,customer,client,firma");

/** In invoices, and in Odoo's exports, which these tell, a Company beside an `OTHER_PARTY` is the seller's own. */
const OF_ODOO = listed("salesperson,salesteam,expectedrevenue,activities,nextactivity");
const OTHER_PARTY = listed("customer,client,companyname,relatedcompany,partner");
/** With one of these the rows themselves are users, so a user's address is no one else's. */
const OF_USERS = listed("userlogin,usernicename,userregistered");

const REMARK = /\([^()]*\)|\[[^[\]]*\]/g;
/** Of an amount's header only these remarks can go. `(net)` or `(in thousands)` makes it another amount. */
const HARMLESS_REMARK = /[([](?:(?:in )?cents|gross|brutto|source|in[ck]l?(?:uding)?\b[^()[\]]*)[)\]]/i;

function bareAmount(header: string): string {
  const rest = unitInHeader(header) ? header.replace(/(?:\bin )?[^\s([_]+[)\]]?$/, "") : header;
  return rest.replace(HARMLESS_REMARK, "");
}

function usualValuesOf(field: Field): Judge | undefined {
  switch (field.type) {
    case "id":
      return areDistinct;
    case "email":
      return often(addressIn);
    case "money":
    case "integer":
    case "number":
      return often(numeralOf);
    case "date":
    case "date_time":
      return often(isDay);
    case "boolean":
      return often((text) => booleanOf(text) !== undefined);
    case "currency":
      return often(currencyOf);
    case "choice":
      return often((text) => choiceOf(field, text));
    case "object":
    case "json":
      return often((text) => /^[[{]/.test(text));
    default:
      return undefined;
  }
}

/** The words that are left when a phrase's are taken out, in any order, if they are all there. */
function without(words: string[], phrase: string[]): string[] | undefined {
  if (phrase.length === 0 || !phrase.every((word) => words.includes(word))) return undefined;
  return words.filter((word, at) => !phrase.includes(word) || words.indexOf(word) < at);
}

/** A field, and each of the other ways in which it can be recognised. */
export const variantsOf = ({ otherwise = [], ...field }: Field): Field[] =>
  otherwise.map((cues) => {
    const { headers, harmless, never, isLoose, provenBy, yieldsTo, hasAlternatives, ...kept } = field;
    return { ...kept, ...cues };
  });

function vocabularyOf({ fields, prefixes = [] }: Shape): Set<string> {
  const phrases = fields
    .flatMap((field) => [field, ...variantsOf(field)])
    .flatMap(({ name, headers = [], harmless = [], never = [] }) => [
      name,
      ...headers,
      ...harmless,
      ...never,
    ]);
  return new Set([...phrases, ...prefixes, ...FILLERS, ...LESSER, ...DISQUALIFYING].flatMap(wordsOf));
}

const vocabularies = new WeakMap<Shape, Set<string>>();

/** Gives the columns that may fill a field. With `isVariant`, the field's own name is no cue. */
export function recogniser(shape: Shape, headers: string[], valuesOf: (index: number) => string[]) {
  const known = vocabularies.get(shape) ?? vocabularyOf(shape);
  vocabularies.set(shape, known);
  const split = (text: string) => wordsOf(text).flatMap((word) => partsOf(word, known) ?? word);
  const spelling = (text: string) => ({ whole: folded(text), words: split(text) });
  const columns = headers.map((header) => ({
    header,
    ...spelling(header),
    bare: spelling(header.replace(REMARK, "")),
    bareAmount: spelling(bareAmount(header)),
  }));
  const prefixes = (shape.prefixes ?? []).map(folded);
  const flags = shape.fields.flatMap(({ type, headers = [] }) =>
    type === "boolean" ? headers.map(folded) : [],
  );
  // Ones and noughts are amounts, unless the header can also mean whether, as Paid can.
  const saysWhether = (texts: string[], words: string[]) =>
    areYesOrNo(texts) && (flags.includes(words.join("")) || texts.some((text) => /\D/.test(text)));
  // A file without a header would otherwise lose its first row to it.
  const hasHeader = !headers.some(addressIn);
  const hasOneOf = (names: string[]) => columns.some(({ whole }) => names.includes(whole));
  function isOwnCompany(texts: string[], words: string[]): boolean {
    if (words.join() !== "company") return false;
    if (texts.every((text) => /^(?:my|your) ?company\b/i.test(text))) return true;
    const { size } = new Set(texts);
    // Odoo may keep the books of several companies.
    const isOwn = hasOneOf(OF_ODOO) ? size * 2 <= texts.length + 1 : shape.hasLineItems && size === 1;
    return isOwn === true && hasOneOf(OTHER_PARTY);
  }

  return (field: Field, isVariant: boolean): Match[] => {
    const names = [...(isVariant ? [] : [field.name]), ...(field.headers ?? [])];
    const phrases = names.map((name) => ({ whole: folded(name), words: wordsOf(name) }));
    const harmless = new Set(
      [...FILLERS, ...(shape.prefixes ?? []), ...(field.harmless ?? [])].flatMap(wordsOf),
    );
    const never = new Set([...DISQUALIFYING, ...(field.never ?? [])].flatMap(wordsOf));
    if (hasOneOf(OF_USERS)) never.delete("user");
    const isForeign = (word: string) => never.has(word) && !harmless.has(word);
    const holds = field.holds ?? usualValuesOf(field);
    const unlike = field.unlike ?? (field.type === "money" ? saysWhether : undefined);
    const neighbours = field.beside?.map(folded);
    if (neighbours && !hasOneOf(neighbours)) return [];

    function byHeader(column: (typeof columns)[number]): [Match["by"], number] | undefined {
      if (!isVariant && column.header === field.name) return [BY.name, 0];
      if (field.isByNameOnly) return undefined;
      const spelt = ({ whole }: { whole: string }) =>
        whole === "" ? -1 : phrases.findIndex((phrase) => phrase.whole === whole);
      // The id of a nested object is that object's, so `company.id` gives way to `id`.
      const isNestedId = field.type === "id" && /\w\.\w/.test(column.header);
      if (spelt(column) >= 0 && !isNestedId) return [BY.header, spelt(column)];
      const bare = field.type === "money" ? column.bareAmount : column.bare;
      const rests = (words: string[]) => phrases.map((phrase) => without(words, phrase.words));
      const reordered = rests(column.words).findIndex((rest) => rest?.length === 0);
      if (reordered >= 0 && column.bare.whole !== column.whole)
        return [BY.header, phrases.length + reordered];
      if (column.words.some((word) => isForeign(word) && !bare.words.includes(word))) return undefined;
      if (spelt(bare) >= 0 && field.type !== "id") return [BY.bareHeader, spelt(bare)];
      const prefix = prefixes.find((one) => bare.whole.startsWith(one));
      const unprefixed = prefix === undefined ? -1 : spelt({ whole: bare.whole.slice(prefix.length) });
      if (unprefixed >= 0 && field.type !== "id") return [BY.prefixedHeader, unprefixed];
      const found = rests(bare.words);
      const [joiner = "", last = ""] = ["", ...bare.words].slice(-2);
      const isParty = field.type !== "id" && PARTIES.includes(last) && !FILLERS.includes(joiner);
      const isHarmless = (word: string) => harmless.has(word) && !(isParty && word === last);
      const doubts = found.flatMap((rest, at) =>
        rest?.every(isHarmless) ? rest.length * phrases.length + at : [],
      );
      if (doubts.length > 0) return [BY.words, Math.min(...doubts) / phrases.length];
      if (field.isLoose && found.some((rest) => rest && !rest.some(isForeign))) return [BY.someWords, 0];
      return field.provenBy && !column.words.some(isForeign) ? [BY.values, 0] : undefined;
    }

    function isBorneOut(by: Match["by"], index: number, words: string[]): boolean {
      const texts = valuesOf(index);
      if (texts.length === 0) return by <= BY.words && !field.needsValues;
      if (field.type.startsWith("date") && saysWhether(texts, words)) return false;
      if (unlike?.(texts, words) || isOwnCompany(texts, words) || (by > BY.words && !hasHeader)) return false;
      if (by === BY.values) return field.provenBy?.(texts) === true;
      return (by < BY.words && !field.needsValues) || (holds?.(texts) ?? true);
    }

    return columns.flatMap((column, index) => {
      const [by, doubt = 0] = byHeader(column) ?? [];
      if (by === undefined || !isBorneOut(by, index, column.words)) return [];
      const isLesser =
        (field.type === "id" && by > BY.name && valuesOf(index).length === 0) ||
        field.isLesserWith?.(valuesOf(index)) === true ||
        (by > BY.name && column.words.some((word) => LESSER.includes(word)));
      return [{ field, index, header: column.header, by: neighbours ? BY.neighbour : by, doubt, isLesser }];
    });
  };
}
