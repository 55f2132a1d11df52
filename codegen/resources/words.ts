/** The regular English plural. A resource gives any other under `plural`. */
export function pluralOf(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(?:[sxz]|[cs]h)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

export const camelCase = (name: string) => name.replace(/_+(.?)/g, (_, letter) => letter.toUpperCase());

/** `a van`, `an invoice`, `a unit` */
export const withArticle = (label: string) =>
  `${/^(?!uni|us[ae]|eu)[aeiou]/i.test(label) ? "an" : "a"} ${label}`;
