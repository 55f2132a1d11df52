/** Text as one word of a command that a person will paste. */
export function shellWord(text: string): string {
  return /^[\w@.+/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
