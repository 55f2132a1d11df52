import type { Secrets } from "../identity/secrets.ts";

/** What a URL under `/files` lets its holder do. */
export interface FileLink {
  method: "GET" | "PUT";
  workspaceId: string;
  blobId: string;
  size: number;
  contentType: string;
  filename: string;
}

export const LINK_SECONDS = 15 * 60;
/** What signing adds to a path, besides the server's address. */
export const SIGNATURE_LENGTH = "?expires=&signature=".length + 10 + 43;

const PURPOSE = "file link";

/** A reference to a file, which opens nothing until it is signed. So it may be stored. */
export function unsignedPath({ method, workspaceId, blobId, size, contentType, filename }: FileLink): string {
  const claims = Buffer.from(JSON.stringify([method, workspaceId, blobId, size, contentType]));
  return `/files/${claims.toString("base64url")}/${encodeURIComponent(filename)}`;
}

const claimsOf = (encoded = "") => JSON.parse(Buffer.from(encoded, "base64url").toString());

export function isDownload(path: string): boolean {
  return claimsOf(path.split("/")[2])[0] === "GET";
}

export function signPath(secrets: Secrets, path: string): string {
  const expires = String(Math.floor(Date.now() / 1000) + LINK_SECONDS);
  const [, , claims, filename = ""] = path.split("/");
  const signature = secrets.sign(PURPOSE, `${expires} ${claims} ${decodeURIComponent(filename)}`);
  return `${path}?expires=${expires}&signature=${signature}`;
}

/** The link, if this server signed it and it has not expired. */
export function verifyLink(
  secrets: Secrets,
  { claims = "", filename = "", expires = "", signature = "" }: Record<string, string | undefined>,
): FileLink | undefined {
  const isWellFormed = /^\d+$/.test(expires) && /^[\w-]+$/.test(claims);
  if (!isWellFormed || Number(expires) * 1000 < Date.now()) return undefined;
  if (!secrets.verify(PURPOSE, `${expires} ${claims} ${filename}`, signature)) return undefined;
  const [method, workspaceId, blobId, size, contentType] = claimsOf(claims);
  return { method, workspaceId, blobId, size, contentType, filename };
}
