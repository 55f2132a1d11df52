/** Text from a file or a model, with what Postgres cannot store replaced. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\ufffd");
}
