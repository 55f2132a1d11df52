import { type Query, query, type Runner } from "./driver.ts";

/** The rows of one query, each as an array of its values. */
export async function select<Row = string[]>(
  runner: Runner,
  text: string,
  ...values: Query["values"]
): Promise<Row[]> {
  return Array.from((await runner.batch([query(text, ...values)]))[0]?.rows ?? []) as Row[];
}

/** Whether the query gives any row. */
export const finds = async (...call: Parameters<typeof select>) => (await select(...call)).length > 0;
