import { eq } from "drizzle-orm";
import { ToolError } from "svc";
import type { PropertyValues } from "../../../generated/types.ts";
import { type Importer, merge, RowProblem, recordRules } from "../../imports/index.ts";
import { records } from "../tables.ts";
import { checkedValues } from "../values.ts";
import { holdVisibleType, visibleType } from "../visibility.ts";

export const recordImporter: Importer<{ source_id?: string; properties: PropertyValues }> = {
  kind: "records",
  tool: "records_import",
  otherTools: [],
  async propertiesOf(caller, objectTypeKey) {
    if (!["object_type_get", "records_import"].some(caller.mayCall))
      throw new ToolError("FORBIDDEN", "This caller may not read object types.");
    return (await visibleType(caller, objectTypeKey)).properties;
  },
  async store(batch, entries) {
    // The type may have changed, or been hidden, since the file was read.
    const type = await (batch.writer ? holdVisibleType : visibleType)(
      batch,
      batch.memory.objectTypeKey as string,
    );
    await merge(batch, entries, {
      table: records,
      where: eq(records.object_type_id, type.id),
      rules: recordRules(type.properties),
      // A typed record has no field that must identify it, so a column that the user names for that is believed.
      judge: (_row, _record, link) => (link === "id" && batch.isIdMapped) || undefined,
      decide(given, before) {
        try {
          return {
            object_type_id: type.id,
            properties: checkedValues(type.properties, given.properties, before?.properties),
          };
        } catch (error) {
          if (!(error instanceof ToolError)) throw error;
          throw new RowProblem(/properties\.(\w+)/.exec(error.message)?.[1] ?? null, error.message);
        }
      },
    });
  },
};
