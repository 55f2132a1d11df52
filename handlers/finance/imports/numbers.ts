import { sql } from "drizzle-orm";
import { currentWorkspace, quoted } from "svc/internal";
import { invoices } from "../../../generated/resources/finance.ts";
import { type Batch, type Entry, RowProblem } from "../../imports/index.ts";

interface Numbered {
  invoice_number: string;
  /** The file also has this number in another spelling. */
  is_spelt_otherwise?: true;
}

interface Match {
  number: string;
  key: string;
  /** The stored number that is spelt the same, or else the one that differs only in case or outer spaces. */
  stored: string | null;
}

async function matchesOf({ db }: Batch, numbers: string[]): Promise<Map<string, Match>> {
  const storedWhere = sql`select invoice_number from ${invoices} where workspace_id = ${currentWorkspace} and`;
  // The key is worked out beforehand, since under row-level security a function in a condition cannot use an index.
  const found = (await db.execute(sql`
    with given as materialized (
      select number, md5(svc_unique_key(number))::uuid as key
      from jsonb_array_elements_text(${JSON.stringify(numbers)}::jsonb) as numbers (number)
    )
    select number, key, coalesce(
      (${storedWhere} invoice_number = given.number), (${storedWhere} number_key = given.key)
    ) as stored from given`)) as unknown as Match[];
  return new Map(found.map((match) => [match.number, match]));
}

/**
 * Spells each number as the stored invoice does, so that `inv-1` finds `INV-1`. Where a file has both, they may be two
 * invoices, and one must not overwrite the other. Each is then a bad row, unless it is stored in its own spelling.
 */
export async function withStoredNumbers<Given extends Numbered>(
  batch: Batch,
  entries: Entry<Given>[],
): Promise<Entry<Given>[]> {
  const matches = await matchesOf(
    batch,
    entries.map(({ values }) => values.invoice_number),
  );
  // The database's key takes a few more letters for the same than the file's reader does.
  const spellingsByKey = new Map<string, number>();
  for (const { key } of matches.values()) spellingsByKey.set(key, (spellingsByKey.get(key) ?? 0) + 1);

  return entries.flatMap((entry) => {
    const { line, values } = entry;
    const { number, key, stored } = matches.get(values.invoice_number) as Match;
    if (stored === number || (!values.is_spelt_otherwise && spellingsByKey.get(key) === 1))
      return { ...entry, values: { ...values, invoice_number: stored ?? number } };
    const reason = `Another row's number differs from ${quoted(number)} only in letter case or outer spaces. Renumber one, or spell them alike.`;
    batch.tally.reject(line, [new RowProblem("invoice_number", reason)]);
    return [];
  });
}
