// The path of the public URL, such as `/svc`, is in front of every link. A host or a proxy may have stripped it from a request.

/** Gives "" for a public URL without a path. */
export const basePathOf = (publicUrl: string) => publicUrl.replace(/^https?:\/\/[^/]+/, "");

export function withoutBasePath(path: string, basePath: string): string {
  return basePath !== "" && path.startsWith(`${basePath}/`) ? path.slice(basePath.length) : path;
}
