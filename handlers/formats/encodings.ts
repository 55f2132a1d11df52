const SAMPLE = 8192;
const DECLARED = /(?:<meta[^>]{0,200}charset|<\?xml[^>]{0,100}encoding)\s*=\s*["']?([\w-]+)/i;

/** The text of a file in UTF-8, UTF-16, Windows-1252 or the encoding that its markup declares. Nothing if it is no text. */
export function textOfBytes(bytes: Uint8Array): string | undefined {
  const sample = bytes.subarray(0, SAMPLE);
  const wide = utf16Of(sample);
  if (!isLegible(decode(sample, wide ?? "utf-8"))) return undefined;
  if (wide) return decode(bytes, wide);

  const text = decode(bytes, "utf-8");
  // A few broken bytes do not make a file one of another encoding.
  const broken = countOf(text, /\ufffd/g);
  if (broken === 0 || countOf(text, /[^\0-\x7f\ufffd]/g) > broken * 2) return text;
  try {
    return decode(bytes, DECLARED.exec(text.slice(0, SAMPLE))?.[1]?.replace(/^utf.*/i, "") || "windows-1252");
  } catch {
    return decode(bytes, "windows-1252");
  }
}

function decode(bytes: Uint8Array, encoding: string): string {
  // Unless it streams, Node reads Windows-1252 as Latin-1, and loses its quotes and its euro sign.
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** By its byte-order mark, or else by the zeros in every other byte. */
export function utf16Of(sample: Uint8Array): string | undefined {
  if (sample[0] === 0xff && sample[1] === 0xfe) return "utf-16le";
  if (sample[0] === 0xfe && sample[1] === 0xff) return "utf-16be";
  const zerosAt = (parity: number) =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) < Math.max(sample.length / 20, 3) || Math.min(even, odd) * 5 > Math.max(even, odd))
    return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** A tenth of random bytes are control characters. Text has at most a stray one here and there. */
function isLegible(sample: string): boolean {
  return countOf(sample, /(?!\s)\p{Cc}/gu) <= 2 + sample.length / 25;
}

function countOf(text: string, pattern: RegExp): number {
  let count = 0;
  while (pattern.test(text)) count++;
  return count;
}
