// The pages that every resource gets from its declaration.
import type { Catalog } from "../../../contract/catalog.ts";
import { MEMBER, type ResourceDefinition } from "../../../contract/resource.ts";
import { Failure } from "../../../errors/failure.ts";
import { ToolError } from "../../../errors/tool-error.ts";
import { capitalised } from "../../../text/phrases.ts";
import { html } from "../html.ts";
import type { AnyPage, PageRequest } from "../page.ts";
import { empty } from "../ui/display.ts";
import { INDEX_PATH } from "./back.ts";
import { Directory } from "./directory.ts";
import { fieldOf } from "./field.ts";
import { SAVE } from "./form.ts";
import { act, create, showAction, showNew } from "./form-pages.ts";
import { type Kind, linkTo, type RecordExports, type RecordLayout } from "./kind.ts";
import { exportList, showList } from "./list-page.ts";
import { showRecord } from "./record-page.ts";
import { resourceKind } from "./resource-kind.ts";
import { hintFrom } from "./words.ts";

const USUAL_PLACE = { group: "Records", order: 45 } as const;

const EMAIL = fieldOf(["email"], { type: "string" });
const MEMBERS: Kind = {
  labels: { one: "member", many: "members" },
  fields: [EMAIL],
  title: EMAIL,
  columns: [EMAIL],
  list: {
    tool: "workspace_list_members",
    items: "members",
    searchesTitle: true,
    filters: [],
    orders: new Map(),
  },
  answer: "member",
  actions: [],
  isChoosable: ({ status }) => status === "active",
};

const dashed = (name: string) => name.replaceAll("_", "-");

/** `written` are the modules' own pages. They keep their paths and their places in the menu. */
export function recordPages(catalog: Catalog, written: AnyPage[], modules: RecordExports[]): AnyPage[] {
  const layouts = modules.flatMap((module) => module.layouts ?? []) as RecordLayout[];
  const stray = layouts.find(
    ({ resource }) => !(resource in catalog.resources || resource in catalog.off.resources),
  );
  if (stray)
    throw new Failure(`A layout is for ${stray.resource}, which is no resource. Write it as module.noun.`);

  const taken = new Set([INDEX_PATH, ...written.map(({ path }) => `/${path.split("/")[1]}`)]);
  const pathFor = ({ module, plural }: ResourceDefinition) => {
    const path = taken.has(`/${dashed(plural)}`)
      ? `/${dashed(module)}-${dashed(plural)}`
      : `/${dashed(plural)}`;
    taken.add(path);
    return path;
  };
  const kinds = new Map([[MEMBER, MEMBERS]]);
  for (const [id, resource] of Object.entries(catalog.resources)) {
    const kind = resourceKind(
      catalog,
      resource,
      pathFor(resource),
      layouts.findLast((one) => one.resource === id),
    );
    if (kind.list || kind.get) kinds.set(id, kind);
  }
  const declared = [...kinds.values()].filter((kind) => kind !== MEMBERS);
  const stored = modules.flatMap((module) => module.storedKinds ?? []);
  const panels = modules.map((module) => module.recordPanel);

  function pagesAt(path: string, find: (page: PageRequest) => Promise<Kind>): AnyPage[] {
    const on =
      <Rest extends unknown[], Result>(
        step: (directory: Directory, kind: Kind, ...rest: Rest) => Promise<Result>,
      ) =>
      async (page: PageRequest, ...rest: Rest) =>
        step(new Directory(page, kinds), await find(page), ...rest);
    const listed = on(async (directory, kind) => {
      if (!kind.list) throw new ToolError("NOT_FOUND", `There is no list of ${kind.labels.many}.`);
      return showList(directory, kind);
    });
    return [
      { path, show: listed },
      { path: `${path}/export`, show: on(exportList) },
      { path: `${path}/new`, show: on(showNew), actions: { [SAVE]: on(create) } },
      { path: `${path}/:id`, show: on((directory, kind) => showRecord(directory, kind, panels)) },
      { path: `${path}/:id/:action`, show: on(showAction), actions: { [SAVE]: on(act) } },
    ];
  }

  function navOf({ list, labels, layout }: Kind): AnyPage["nav"] {
    if (!list || layout?.nav === false || written.some(({ nav }) => nav?.tool === list.tool))
      return undefined;
    return { label: capitalised(labels.many), ...USUAL_PLACE, ...layout?.nav, tool: list.tool };
  }

  const index: AnyPage = {
    path: INDEX_PATH,
    nav: { label: "All records", group: "Records", order: 49 },
    async show(page) {
      const directory = new Directory(page, kinds);
      const own = (await Promise.all(stored.map((some) => some.all(page)))).flat();
      const tiles = [...own, ...declared.filter(({ resource }) => directory.kindOf(resource))].map(
        ({ path, labels, description, resource }) =>
          html`<a class="tile" href="${page.url(path as string)}"><h2>${capitalised(labels.many)}</h2><span class="muted">${resource ? hintFrom(directory, [], description) : description}</span></a>`,
      );
      const body =
        tiles.length > 0
          ? html`<div class="tiles kinds">${tiles}</div>`
          : empty("No records are open to you.");
      return { title: "All records", buttons: stored.map(({ define }) => linkTo(page, define)), body };
    },
  };
  return [
    ...(declared.length + stored.length > 0 ? [index] : []),
    ...stored.flatMap(({ path, find }) => pagesAt(path, find)),
    ...declared.flatMap((kind) => {
      const [list, ...others] = pagesAt(kind.path as string, async () => kind) as [AnyPage, ...AnyPage[]];
      return [{ ...list, lists: kind.resource, nav: navOf(kind) }, ...others];
    }),
  ];
}
