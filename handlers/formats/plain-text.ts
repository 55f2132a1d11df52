import { decode } from "svc/internal/text";

const SAMPLE_BYTES = 8192;

/** The text of a file of any kind. Nothing if it is binary. */
export function textOfBytes(bytes: Uint8Array): string | undefined {
  const sample = decode(() => [bytes.subarray(0, SAMPLE_BYTES)]).text();
  // A tenth of random bytes are control characters. Text has at most a stray one here and there.
  const controls = sample.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  return controls > 2 + sample.length / 25 ? undefined : decode(() => [bytes], { markup: true }).text();
}
