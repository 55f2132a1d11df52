import { isDeclaration, type Part, unescapedCellText, type XmlElement } from "../../../formats/index.ts";
import type { PlaceKind } from "../places.ts";
import { BARRIER } from "../runs.ts";
import { picksOnlyOld } from "../workbook/criteria.ts";
import { FORMULA_TOKEN, type FormulaToken } from "../workbook/formula-syntax.ts";
import { literalsIn } from "../workbook/literals.ts";
import { PAGE_HEADERS, pageHeaderText } from "../workbook/page-headers.ts";
import { FORMULAS, ruleKindOf } from "../workbook/rules.ts";
import { addressText, type PartSearch, type Reading } from "./finder.ts";
import { kindOfAttribute, kindOfPart } from "./kinds.ts";
import { Paragraphs } from "./paragraphs.ts";

const ANY_CASE = { ignoresCase: true };
const MARKUP = { isMarkup: true };
const VALUE = {};

/** Searches every text and every attribute of an XML part, each read as its kind is written. */
export function searchPart(part: Part, search: PartSearch): void {
  const { finder, isRewritten, report } = search;
  let partKind: PlaceKind | undefined;
  let paragraphs: Paragraphs | undefined;

  function searchIn(element: XmlElement, text: string, kind: PlaceKind, reading?: Reading): void {
    for (const match of finder.matchesIn(text, reading))
      if (!(isRewritten(element) && finder.isNew(text, match))) report(match.edit, kind);
  }

  function searchFormula(element: XmlElement): void {
    const kind = ruleKindOf(element) ?? partKind ?? "formula";
    const words = wordsOf(element.text);
    searchIn(element, words, kind, ANY_CASE);
    for (const literal of literalsIn(element.text))
      for (const edit of finder.edits)
        if (picksOnlyOld(literal, edit) && !literal.text.toLowerCase().includes(edit.sought.toLowerCase()))
          report(edit, kind);
  }

  function searchText(element: XmlElement): void {
    const { name, text, parent } = element;
    if (FORMULAS.includes(name)) searchFormula(element);
    else if (PAGE_HEADERS.includes(name)) searchIn(element, pageHeaderText(text), "page_header");
    else if (name !== "x:v")
      searchIn(element, text, partKind ?? "other", partKind || name === "p:text" ? VALUE : MARKUP);
    // The value of a cell of type `s` is only a position in the table of strings.
    else if (parent?.attributes.t === "str")
      searchIn(element, unescapedCellText(text), partKind ?? "formula");
    else if (parent?.attributes.t !== "s" && parent?.attributes.t !== "b")
      searchIn(element, text, partKind ?? "text", VALUE);
  }

  function searchAttributes(element: XmlElement): void {
    const { attributes } = element;
    if (attributes.TargetMode === "External")
      searchIn(element, addressText(attributes.Target ?? ""), "link", ANY_CASE);
    for (const name in attributes) {
      const value = unescapedCellText(attributes[name] ?? "");
      const decoded = addressText(value);
      // Nearly every attribute fails this test, which is much quicker than telling its kind.
      if (isDeclaration(name) || !(finder.mayMatch(value) || finder.mayMatch(decoded))) continue;
      const kind = kindOfAttribute(element, name);
      if (kind === "structural") continue;
      if (kind === "link" || kind === "field_code") searchIn(element, decoded, kind, ANY_CASE);
      else if (kind === "markup")
        searchIn(
          element,
          value,
          partKind ?? "other",
          partKind === "pivot_table" && name === "v" ? VALUE : MARKUP,
        );
      else searchIn(element, value, kind, kind === "filter" ? ANY_CASE : VALUE);
    }
  }

  for (const element of part.eachElement()) {
    if (!paragraphs) {
      let root = element;
      while (root.parent) root = root.parent;
      partKind = kindOfPart(part, root);
      paragraphs = new Paragraphs(search, partKind ?? "text");
    }
    if (element.name !== "x:c" && element.name !== "x:row") searchAttributes(element);
    if (!paragraphs.take(element) && element.text !== "") searchText(element);
  }
}

/** A formula's strings, names and numbers, without the references and functions that are only its grammar. */
function wordsOf(formula: string): string {
  return formula.replace(FORMULA_TOKEN, (token, ...rest) => {
    const { sheet = "", area, call }: FormulaToken = rest.at(-1);
    if (token.startsWith('"')) return addressText(token.replaceAll('""', '"'));
    return (area || call ? sheet + BARRIER : token).replaceAll("''", "'");
  });
}
