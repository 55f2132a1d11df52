export const FIRST_PARTY_PATH = "/v1/{module}/{action}";
export const ORG_HEADER = "X-Svc-Org-Id";
export const SEGMENT_PATTERN = "[a-z][a-z0-9_]*";

const PATH = new RegExp(`^/v1/(?!tools/|runs/)${SEGMENT_PATTERN}/${SEGMENT_PATTERN}$`);

/** Whether a path has the route's form. It may still name no tool. */
export function isFirstPartyPath(path: string): boolean {
  return PATH.test(path);
}
