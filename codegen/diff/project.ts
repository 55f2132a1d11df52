import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chooseBuiltIns } from "../../runtime/contract/builtins.ts";
import type { Contract } from "../../runtime/contract/definitions.ts";
import { mergeOpenApi, type OpenApiDocument, servedPart } from "../../runtime/contract/openapi.ts";
import { isRecord } from "../../runtime/contract/schema.ts";
import { Failure } from "../../runtime/errors/failure.ts";
import { counted } from "../../runtime/text/phrases.ts";
import { compile } from "../compile.ts";
import { Report } from "../diagnostics/report.ts";
import { emit } from "../emit/index.ts";
import { changesToGenerated, readIfPresent } from "../files.ts";
import { type ProjectRoots, readBaseContract } from "../generate.ts";
import type { DiffInput } from "./diff.ts";
import { Repository } from "./git.ts";
import { type Document, type Json, Place, parseDocument, parseJson } from "./read/document.ts";

const OPENAPI = "generated/openapi.json";
const CONTRACT = "generated/contract.json";

interface Given {
  /** A document, a git ref, or nothing for the merge base. */
  base?: Document | string;
  /** Nothing for the project's own contract. */
  head?: Document;
}

interface Committed extends Pick<DiffInput, "base" | "notes"> {
  /** The base's `contract.json`. A file that is given as the base has none. */
  catalog?: Document;
}

const parseCatalog = (bytes: Buffer, label: string): Document => ({
  label,
  json: parseJson(bytes.toString(), label) as Json,
});

/** Fills in, from a project and its repository, the sides that were not given as files. */
export async function sidesInProject(roots: ProjectRoots, given: Given): Promise<DiffInput> {
  const { catalog, ...committed }: Committed =
    typeof given.base === "object" ? { base: given.base } : committedContract(roots, given.base);
  const head = given.head ?? (await currentContract(roots));
  const catalogs =
    catalog && !given.head
      ? { base: catalog, head: parseCatalog(readFileSync(join(roots.root, CONTRACT)), CONTRACT) }
      : undefined;
  const earlier = { ...committed, catalogs };
  if (roots.baseRoot === undefined) return { ...earlier, head };

  const whole = readBaseContract(roots) as Contract;
  const inheritedScopes = Object.keys(whole.scopes);
  const { base } = earlier;
  const isNewProject = base.json.openapi === undefined;
  const isSameChoice =
    isNewProject || String(builtInsOf(base)?.toSorted()) === String(builtInsOf(head)?.toSorted());
  if (isWholeServer(base) === isWholeServer(head) && isSameChoice)
    return { ...earlier, head, inheritedScopes };
  // A server publishes the chosen built-in tools with the project's, so callers see a change in that choice too.
  const builtIn = JSON.parse(readFileSync(join(roots.baseRoot, OPENAPI), "utf8"));
  const chosenBy = (side: Document) => servedPart(builtIn, whole, chooseBuiltIns(whole, builtInsOf(side)));
  const served = (side: Document) => (isWholeServer(side) ? side : onTopOf(chosenBy(side), side));
  return { ...earlier, base: served(base), head: served(head), inheritedScopes };
}

function builtInsOf(document: Document): string[] | undefined {
  const list = new Place(document).at("x-svc-builtins");
  return list.exists ? list.items.map(({ text }) => text) : undefined;
}

const isWholeServer = (document: Document) => new Place(document).at("paths", "/v1/health").exists;

function onTopOf(builtIn: OpenApiDocument, document: Document): Document {
  const own = new Place(document);
  const merged = mergeOpenApi(builtIn, {
    ...builtIn,
    paths: own.at("paths").record as OpenApiDocument["paths"],
    webhooks: own.at("webhooks").record,
    components: {
      schemas: own.at("components", "schemas").record as OpenApiDocument["components"]["schemas"],
    },
  });
  const records = [builtIn, document.json].flatMap((json) => json["x-svc-breaks"] ?? []);
  return { ...document, json: { ...merged, "x-svc-breaks": records } };
}

/** Stubs and migrations are not looked at: neither is part of the contract. */
async function currentContract(roots: ProjectRoots): Promise<Document> {
  const report = new Report();
  const model = compile(roots.root, readBaseContract(roots), report);
  if (!model) {
    const [first] = report.diagnostics;
    const place = first ? `, the first at ${first.file}:${first.line}:${first.column}` : "";
    throw new Failure(
      `The catalog has ${counted(report.size, "problem")}${place}. Run \`svc generate\` to see what to mend.`,
      2,
    );
  }
  const [stale] = Object.keys(changesToGenerated(roots.root, await emit(model, roots.root)));
  if (stale)
    throw new Failure(`${stale} does not match the catalog. Run \`svc generate\`, then compare again.`, 2);
  return parseDocument(readFileSync(join(roots.root, OPENAPI)), OPENAPI);
}

function committedContract({ root }: ProjectRoots, ref: string | undefined): Committed {
  const repository = new Repository(root);
  const commit = ref === undefined ? repository.mergeBase() : repository.commit(ref);
  const read = (path: string) => repository.read(commit, path);
  const { label } = commit;

  const projectIn = (folder: string): Committed | undefined => {
    const [openApi, catalog] = [read(folder + OPENAPI), read(folder + CONTRACT)];
    return (
      openApi && { base: parseDocument(openApi, label), catalog: catalog && parseCatalog(catalog, label) }
    );
  };

  const here = projectIn(repository.prefix);
  if (here) return here;
  if (["yaml", "yml"].some((extension) => read(`${repository.prefix}catalog/api.${extension}`))) {
    const remedy = "Commit generated/, or run `svc generate` on that commit and pass its file to --base.";
    throw new Failure(`At ${label} the project has a catalog but no ${OPENAPI}. ${remedy}`, 2);
  }

  // A project that has only moved must not pass as new.
  const name = projectName(readIfPresent(join(root, CONTRACT)));
  for (const folder of repository.foldersThatLost(commit, CONTRACT)) {
    const moved = name && projectName(read(folder + CONTRACT)?.toString()) === name && projectIn(folder);
    if (moved) return { ...moved, notes: [`At the base the project was in ./${folder}.`] };
  }
  return {
    base: { label, json: { paths: {} } },
    catalog: { label, json: {} },
    notes: ["The project did not exist at the base, so everything is new."],
  };
}

function projectName(contract = ""): string | undefined {
  try {
    const json: unknown = JSON.parse(contract);
    return isRecord(json) && typeof json.project === "string" ? json.project : undefined;
  } catch {
    return undefined;
  }
}
