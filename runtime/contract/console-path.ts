/** Where a page of a workspace's console is. `path` is the page's own, such as `/approvals`. */
export function consolePath(org: string, path = "/"): string {
  return `/app/${org}${path === "/" ? "" : path}`;
}

/** A pattern for the `org` in such a path. */
export const ORG_PATTERN = "w[0-9a-f]{16}";
