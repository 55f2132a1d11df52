/** Both `svc call --help` and each tool's help show these. */
export const CALL_OPTIONS = `Options:
  --input <json|@file|@->  the input as one JSON object; flags replace its members
  --all                    fetch every page, and whatever was cut
  --idempotency-key <key>  make it safe to run the command again
  --json                   print one JSON value
  -h, --help               show the fields of a tool, or this text`;
