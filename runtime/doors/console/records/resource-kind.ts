import type { Catalog, Tool } from "../../../contract/catalog.ts";
import { isPublic } from "../../../contract/definitions.ts";
import { alternativesOf } from "../../../contract/from-text.ts";
import type { FieldDefinition, Operation, ResourceDefinition } from "../../../contract/resource.ts";
import type { Schema } from "../../../contract/schema.ts";
import { Failure } from "../../../errors/failure.ts";
import { capitalised, inWords } from "../../../text/phrases.ts";
import {
  ADDED,
  CHANGED,
  choicesOf,
  type Field,
  fieldOf,
  labelOf,
  memberOf,
  nameOf,
  SEARCH,
  usualColumns,
} from "./field.ts";
import type { Action, Kind, Listing, RecordLayout } from "./kind.ts";

const NOT_TYPED = ["expected_updated_at", "idempotency_key"];

/** A resource's pages, as its declaration and its tools' contracts give them. */
export function resourceKind(
  catalog: Catalog,
  resource: ResourceDefinition,
  path: string,
  layout: RecordLayout | undefined,
): Kind {
  const { labels, operations, answers } = resource;
  const toolOf = (operation: Operation) => {
    const tool = catalog.tools.get(operations[operation]?.tool ?? "");
    return tool?.doors.includes("console") ? tool : undefined;
  };
  const [get, list, importer] = [toolOf("get"), toolOf("list"), toolOf("import")];
  const record = get?.output.properties?.[answers.one] ?? list?.output.properties?.[answers.many]?.items;
  const fields = inOrder(fieldsIn(resource, record ?? {}, ["id", "created_at", "updated_at"]), layout);
  const title = titleAmong(resource, fields);
  const named = (name: string) => {
    const [first = "", ...key] = name.split(".");
    const field = [...fields, ADDED, CHANGED].find((one) => one.path[0] === first);
    if (!field)
      throw new Failure(`The layout of ${layout?.resource} names ${name}, which is no field of it.`);
    return key.length > 0 ? memberOf(field, key.join(".")) : field;
  };

  /** An input that is none of the resource's fields is known by its name, as the API's conventions have it. */
  function refined(field: Field, { input }: Tool): Field {
    const name = nameOf(field);
    const label = field.label.replace(/ (?:cents|id)$/, "");
    if (declaredIn(resource, name)) return { ...field, isChoosable: layout?.newFrom?.[name]?.when as never };
    if (field.type === "integer" && name.endsWith("_cents")) {
      const { currency = "currency", usualCurrency } = fields.find(({ type }) => type === "money") ?? {};
      return {
        ...field,
        type: "money",
        label,
        currency: input.properties?.currency ? "currency" : currency,
        usualCurrency,
      };
    }
    const [target] =
      Object.entries(catalog.resources).find(
        ([, other]) => idFieldsOf(other).includes(name) && other.module === resource.module,
      ) ?? [];
    return target && field.type === "text" ? { ...field, type: "reference", label, target } : field;
  }

  function actionOf(tool: Tool | undefined, usual: Pick<Action, "slug" | "label" | "idField">) {
    const own = layout?.actions?.[tool?.name ?? ""];
    if (!tool || own === false) return undefined;
    const inputs = fieldsIn(resource, tool.input, [usual.idField ?? "", ...NOT_TYPED], usual.slug === "edit");
    // An optional input that is no field and could only be typed as JSON is left to the tool's own form.
    const offered = inputs.filter(
      (field) => field.type !== "json" || field.isRequired || nameOf(field) in resource.fields,
    );
    return {
      ...usual,
      ...own,
      tool: tool.name,
      fields: inOrder(
        offered.map((field) => refined(field, tool)),
        layout,
      ),
    };
  }
  const standard = (operation: Operation, slug: string, label: string) =>
    actionOf(toolOf(operation), { slug, label, idField: operations[operation]?.idField });

  return {
    resource: `${resource.module}.${resource.noun}`,
    path,
    labels,
    description: record?.description,
    fields,
    title,
    columns: layout?.columns?.map(named) ?? usualColumns(fields, title),
    list: list && listingOf(resource, list, [...fields, ADDED, CHANGED], title, layout),
    get: get && { tool: get.name, idField: operations.get?.idField as string },
    answer: answers.one,
    create: standard("create", "new", `New ${labels.one}`),
    update: standard("update", "edit", "Edit"),
    remove: standard("delete", "delete", "Delete"),
    actions: toolsOnRecord(catalog, resource).flatMap(({ tool, idField }) => {
      const action = actionOf(tool, { slug: tool.name, label: actionLabel(tool, resource), idField });
      return action ? { ...action, description: tool.description } : [];
    }),
    exportTool: toolOf("export")?.name,
    links: importer && [
      { label: "Import", path: "/imports", query: { kind: resource.import?.kind }, tool: importer.name },
    ],
    layout,
  };
}

const declaredIn = ({ fields }: ResourceDefinition, name: string): FieldDefinition | undefined =>
  Object.hasOwn(fields, name) ? fields[name] : undefined;

function fieldsIn(
  resource: ResourceDefinition,
  { properties = {}, required = [] }: Schema,
  skipped: string[],
  isEdit = false,
) {
  const { email = [], compared = [] } = resource.import?.identity ?? {};
  const paths = [email, compared].flat();
  return Object.entries(properties)
    .filter(([name]) => !skipped.includes(name))
    .map(
      ([name, schema]): Field => ({
        ...fieldOf([name], schema, declaredIn(resource, name)),
        isRequired: required.includes(name) || (isEdit && declaredIn(resource, name)?.isRequired),
        usualCurrency: declaredIn(resource, declaredIn(resource, name)?.currency ?? "")?.default as
          | string
          | undefined,
        usualKeys: paths.flatMap((one) => (one.startsWith(`${name}.`) ? one.slice(name.length + 1) : [])),
      }),
    );
}

/** Those that the layout names come first. A currency follows its amount. */
function inOrder(given: Field[], { first = [] }: Partial<RecordLayout> = {}): Field[] {
  const fields = [
    ...new Set([...first.flatMap((name) => given.filter((one) => nameOf(one) === name)), ...given]),
  ];
  const placeOf = (field: Field) => {
    const amount = fields.findIndex(({ currency }) => currency === nameOf(field));
    return amount < 0 ? fields.indexOf(field) : amount + 0.5;
  };
  return fields.toSorted((a, b) => placeOf(a) - placeOf(b));
}

function titleAmong(resource: ResourceDefinition, fields: Field[]): Field | undefined {
  const texts = fields.filter((field) => field.type === "text" && nameOf(field) !== "external_id");
  const isKnownBy = (field: Field) => {
    const { isRequired, isSearched } = declaredIn(resource, nameOf(field)) ?? {};
    return isRequired || isSearched;
  };
  return texts.find((field) => nameOf(field) === resource.import?.identity.name) ?? texts.find(isKnownBy);
}

const idFieldsOf = ({ noun, operations }: ResourceDefinition) =>
  [operations.get?.idField, `${noun}_id`].filter((name) => name !== "id");

/** The module's other writes and proposals whose first required id is that of one of these records. */
function toolsOnRecord(catalog: Catalog, resource: ResourceDefinition) {
  const { module } = resource;
  const idFields = Object.values(catalog.resources)
    .filter((one) => one.module === module)
    .flatMap(idFieldsOf);
  const standard = Object.values(catalog.resources).flatMap((one) => Object.values(one.operations));
  return [...catalog.tools.values()].flatMap((tool) => {
    const idField = tool.input.required?.find((name) => idFields.includes(name));
    const hasForm = isPublic(tool) && tool.doors.includes("console") && !tool.deprecated;
    const isAction = tool.module === module && tool.effect !== "read" && hasForm;
    return idField &&
      idFieldsOf(resource).includes(idField) &&
      isAction &&
      !standard.some((one) => one.tool === tool.name)
      ? { tool, idField }
      : [];
  });
}

/** `Void` for `finance_void_payment`. */
function actionLabel({ name }: Tool, { module, noun }: ResourceDefinition): string {
  const implied = [module, noun, "propose"].flatMap((one) => one.split("_"));
  const words = name.split("_").filter((word) => !implied.includes(word));
  return capitalised(words.join(" ") || inWords(name));
}

function listingOf(
  resource: ResourceDefinition,
  tool: Tool,
  fields: Field[],
  title: Field | undefined,
  layout: RecordLayout | undefined,
): Listing {
  const { search, order, ...inputs } = tool.input.properties ?? {};
  const orders = new Map(
    fields.filter((field) => order?.enum?.includes(nameOf(field))).map((field) => [nameOf(field), field]),
  );
  return {
    tool: tool.name,
    items: resource.answers.many,
    searchesTitle: Boolean(search && title && declaredIn(resource, nameOf(title))?.isSearched),
    filters: [
      ...(search ? [SEARCH] : []),
      ...Object.entries(inputs).flatMap(([name, schema]) => filterOf(resource, name, schema) ?? []),
    ],
    orders,
    usualOrder: order && (layout?.order ?? "-created_at"),
  };
}

function filterOf(resource: ResourceDefinition, name: string, schema: Schema): Field | undefined {
  const { filters } = resource;
  const { field: compared = name, cases = {} } = filters[name] ?? {};
  // A range takes the place of the filter for one exact value, and only programs page by id.
  if (["fields", "limit", "cursor"].includes(name) || compared === "id" || `${name}_from` in filters)
    return undefined;
  const declared = declaredIn(resource, compared);
  const [one = schema] = alternativesOf(schema);
  const field: Field = { ...fieldOf([name], one, declared), isNullable: true, description: undefined };
  const end = name.startsWith(compared) && { _from: "from", _to: "up to" }[name.slice(compared.length)];
  if (end) field.label = `${field.label} ${end}`;
  else if (name !== compared) field.label = name === "updated_since" ? "Changed since" : labelOf(name);
  if (field.type === "text" && declared?.values)
    return { ...field, type: "choice", choices: choicesOf([...Object.keys(cases), ...declared.values]) };
  return field.type === "object" || field.type === "json" ? undefined : field;
}
