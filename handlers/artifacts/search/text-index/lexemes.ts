/** A word to look for, folded as the indexed terms were. */
export interface SoughtTerm {
  text: string;
  /** The word also matches the terms that start with it. */
  isPrefix: boolean;
}

/** A term quoted for tsvector and tsquery, which bypasses the database's parser, dictionaries and locale. */
export const lexeme = (term: string) => `'${term.replace(/['\\]/g, "$&$&")}'`;

export const soughtLexeme = ({ text, isPrefix }: SoughtTerm) => lexeme(text) + (isPrefix ? ":*" : "");

/** A tsquery for all of the terms, or for any. */
export const tsqueryOf = (terms: SoughtTerm[], operator: "&" | "|") => terms.map(soughtLexeme).join(operator);

/** The lexeme that marks a partial row. It cannot be a real term, since no term holds a space. */
export const PARTIAL = lexeme(" partial");
