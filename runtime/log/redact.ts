export function withoutTokens(text: string): string {
  return text.replace(/(svc_(?:sk|at|rt)_)\w+/g, "$1[redacted]");
}

const REDACTED = "[redacted]";
/** A shorter secret would also be found where it is not the secret, such as in a line's time or inside an id. */
const SHORTEST_DISTINCT = 8;
/** Matches every string in a line of JSON, and captures those that are values, apart from the level and the time. */
const STRINGS = /"(?:level|time)":"[^"]*"|"(?:[^"\\]|\\.)*":|("(?:[^"\\]|\\.)*")/g;

const spellingsOf = (secrets: string[]) =>
  secrets
    .flatMap((secret) => [
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret),
      String(new URLSearchParams({ "": secret })).slice(1),
    ])
    // One secret may hold another.
    .sort((a, b) => b.length - a.length);

/** Replaces the words in a line's string values, wherever they are not part of a longer word. */
function withoutWords(line: string, words: string[]): string {
  const found = words.filter((word) => line.includes(word));
  if (found.length === 0) return line;
  const choices = found.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  // An escape of JSON or of a URL also ends the word before.
  const pattern = new RegExp(String.raw`(?<=[^a-zA-Z\d\\]|\\.|%\w\w)(?:${choices})(?![a-zA-Z\d])`, "g");
  return line.replace(STRINGS, (string, value?: string) => value?.replace(pattern, REDACTED) ?? string);
}

/** Gives a function that takes these values out of a line of JSON, also where they are part of a URL. */
export function withoutSecrets(secrets: string[]): (line: string) => string {
  const long = spellingsOf(secrets.filter(({ length }) => length >= SHORTEST_DISTINCT));
  const short = spellingsOf(secrets.filter(({ length }) => length < SHORTEST_DISTINCT));
  return (line) =>
    withoutWords(
      long.reduce((text, spelling) => text.replaceAll(spelling, REDACTED), line),
      short,
    );
}
