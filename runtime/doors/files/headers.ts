import type { FileLink } from "../../blobs/links.ts";
import type { ByteRange } from "../../blobs/store.ts";

/** A page of this origin trusts scripts and styles from it, so no download may pass for one. */
const LOADABLE_AS_CODE = /script|^text\/css|^application\/wasm/i;

/** A blob that can be downloaded never changes. */
export const etagOf = (blobId: string) => `"${blobId}"`;

/** A download is saved and never shown. If a browser shows it anyway, it has no origin and runs nothing. */
export function downloadHeaders(
  { blobId, contentType, filename, size }: FileLink,
  range?: ByteRange,
): Record<string, string> {
  const plainName = filename.replace(/[^\w !#$&()+,.=@[\]^{}~-]/g, "_");
  const exactName = encodeURIComponent(filename).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return {
    "content-type": LOADABLE_AS_CODE.test(contentType) ? "application/octet-stream" : contentType,
    "content-disposition": `attachment; filename="${plainName}"; filename*=UTF-8''${exactName}`,
    "content-security-policy": "sandbox; default-src 'none'",
    "referrer-policy": "no-referrer",
    "accept-ranges": "bytes",
    etag: etagOf(blobId),
    "content-length": String(range ? range.end - range.start + 1 : size),
    ...(range && { "content-range": `bytes ${range.start}-${range.end}/${size}` }),
  };
}

/** The one range that is asked for, which may start past the end. Any other Range header is ignored, as HTTP allows. */
export function rangeOf(header: string | undefined, size: number): ByteRange | undefined {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(header ?? "") ?? [];
  if (size === 0 || (!first && !last) || (first && last && Number(first) > Number(last))) return undefined;
  const start = first ? Number(first) : Math.max(size - Number(last), 0);
  return { start, end: first && last ? Math.min(Number(last), size - 1) : size - 1 };
}
