import { type SQL, sql } from "drizzle-orm";
import { lexeme, PARTIAL, type SoughtTerm, soughtLexeme, tsqueryOf } from "./lexemes.ts";

/** The highest score of a word that is found only in a body. */
export const BEST_BODY_SCORE = 1999;

/**
 * A table of `(owner_id, is_partial, word, score)`, where `word` numbers the terms. It has the owners with every term,
 * and the partial ones with any, so count their distinct words. A score depends on no other owner.
 */
export function textHits(terms: SoughtTerm[]): SQL {
  const all = tsqueryOf(terms, "&");
  const wanted = terms.length === 1 ? all : `(${all}) | (${PARTIAL} & (${tsqueryOf(terms, "|")}))`;
  const [loose, exact] = [terms.map(soughtLexeme), terms.map(({ text }) => lexeme(text))];
  return sql`svc_text_hits(${wanted}::text::tsquery, ${sql.param(loose)}::text::tsquery[], ${sql.param(exact)}::text::tsquery[])`;
}
