import { eq, sql } from "drizzle-orm";
import { historyOf, ToolError } from "svc";
import { type HistoryViewer, lastKnownRow, recordMeets } from "svc/internal";
import { refuseMisfits } from "./misfits.ts";
import { objectTypes, records } from "./tables.ts";
import { checkedValues } from "./values.ts";

const isTypeVisible = ({ member }: HistoryViewer) => sql`${member.role} = any(${objectTypes.visible_to})`;

const objectTypeHistory = historyOf(objectTypes, {
  resource: "records.object_type",
  labels: { one: "object type", many: "object types" },
  readers: ["object_type_get", "object_type_list"],
  fields: ["key", "name", "description", "properties", "visible_to"],
  title: "name",
  visible: isTypeVisible,
  async revert(reversal) {
    const { id, before, current } = reversal;
    const isWider = current && before.visible_to?.some((role) => !current.visible_to.includes(role));
    const ofType = sql`select ${records.id} from ${records} where ${eq(records.object_type_id, id)}`;
    if (isWider && (await reversal.isFollowedBy(ofType)))
      throw new ToolError(
        "STATE_CONFLICT",
        "More people would see the records that were written while it was hidden.",
      );
    await reversal.apply();
  },
  async check({ record, previous }, { db }) {
    if (record && previous) await refuseMisfits({ db }, previous, record.properties);
  },
});

/** A record is known by its type's first text that it has a value for, a required one before the others. */
const knownAs = sql`(
  select json_build_object(
    'kind', type.name,
    'path', '/records/' || type.key || '/' || ${records}.id,
    'name', (
      select left(${records}.properties ->> (property ->> 'key'), 200)
      from jsonb_array_elements(type.properties::jsonb) with ordinality as declared (property, place)
      where property ->> 'type' = 'text' and ${records}.properties ->> (property ->> 'key') <> ''
      order by (property ->> 'required')::boolean is true desc, place limit 1),
    'labels', (
      select json_object_agg('properties.' || (property ->> 'key'), coalesce(property ->> 'label', replace(property ->> 'key', '_', ' ')))
      from jsonb_array_elements(type.properties::jsonb) as property),
    'kinds', (
      select json_object_agg('properties.' || (property ->> 'key'), replace(property ->> 'type', 'date_time', 'time'))
      from jsonb_array_elements(type.properties::jsonb) as property))
  from ${lastKnownRow(objectTypes, sql`${records}.object_type_id`)} as type)`;

const recordHistory = historyOf(
  records,
  {
    resource: "records.record",
    labels: { one: "typed record", many: "typed records" },
    readers: ["record_get", "records_list"],
    fields: ["object_type_id", "properties"],
    merged: ["properties"],
    visible: (ctx) => recordMeets(objectTypes, records.object_type_id, isTypeVisible(ctx)),
    async check({ record }, { db }) {
      if (!record) return;
      const [type] = await db
        .select()
        .from(objectTypes)
        .where(eq(objectTypes.id, record.object_type_id))
        .for("share");
      try {
        checkedValues(type?.properties ?? [], record.properties);
      } catch {
        throw new ToolError(
          "STATE_CONFLICT",
          "Its object type has changed since, and the old values no longer fit.",
        );
      }
    },
  },
  { knownAs, wording: { object_type_id: false } },
);

export const histories = [objectTypeHistory, recordHistory];
