import { dataOf, isEnveloped } from "../../client/call.ts";
import { pagesOf, rowsIn } from "../../client/pages.ts";
import type { Answer } from "../../client/read-answer.ts";
import type { Input, Route } from "../../client/route.ts";
import type { Send, SendOptions } from "../../client/transport.ts";
import { lengthWithOwnDigits } from "../../contract/envelope.ts";
import { isRecord } from "../../contract/schema.ts";

/** A list as one answer: the last page's, with the rows of them all. */
export async function allPages(
  send: Send,
  route: Route,
  input: Input,
  options: SendOptions,
): Promise<Answer> {
  const pages: unknown[][] = [];
  let last: Answer = {};
  for await (last of pagesOf(send, route, input, options)) pages.push(rowsIn(route, last));

  const data = { ...dataOf(route, last), [route.rows ?? ""]: pages.flat() };
  if (!isEnveloped(route)) return data;
  if (!isRecord(last.meta)) return { ...last, data };
  const whole = { ...last, data, meta: { ...last.meta, truncated: false, original_chars: 0 } };
  whole.meta.original_chars = lengthWithOwnDigits(JSON.stringify(whole).length - 1);
  return whole;
}
