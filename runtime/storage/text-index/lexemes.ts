/** A word to look for, folded as the indexed terms were. */
export interface SoughtTerm {
  text: string;
  /** It also matches the terms that start with it. */
  isPrefix: boolean;
}

/** A term as tsvector and tsquery read it. No parser, dictionary or locale of the database has a say. */
export const lexeme = (term: string) => `'${term.replace(/['\\]/g, "$&$&")}'`;

export const soughtLexeme = ({ text, isPrefix }: SoughtTerm) => lexeme(text) + (isPrefix ? ":*" : "");

/** A tsquery for all of the terms, or for any. */
export const tsqueryOf = (terms: SoughtTerm[], operator: "&" | "|") => terms.map(soughtLexeme).join(operator);

/** In each row that is partial. No term holds a space. */
export const PARTIAL = lexeme(" partial");
