import { routes, type SvcClient, SvcError } from "svc/client";
import { Failure, inert, listOf, nearest, quoted, wrongUsage } from "svc/internal/cli";
import type { Server } from "../../artifacts/commands/index.ts";

/** Every kind's tools take and answer what these do. */
interface Methods {
  import: SvcClient["records_import"];
  export: SvcClient["records_export"];
}

/** The server's kind of this name. It is asked first, so that no file is uploaded to a server which could not import it. */
export async function kindOn<Verb extends keyof Methods>(
  { client, methodFor }: Server,
  name: string,
  verb: Verb,
) {
  const all = await kindsOn(client);
  const wanted = name.toLowerCase().replaceAll("-", "_");
  const fitting = (all ?? []).filter(({ kind, resource }) => {
    const [module, noun] = resource.split(".");
    return [noun, resource, `${module}.${kind}`].includes(wanted);
  });
  const found = all?.find(({ kind }) => kind === wanted) ?? (fitting.length === 1 ? fitting[0] : undefined);
  const tool = found?.[verb];
  if (found && tool) return { ...found, call: methodFor(tool, verb === "import") as Methods[Verb] };

  const builtIn = Object.keys(routes).find(
    (one) => one.endsWith(`_${verb}_${wanted}`) || (wanted === "records" && one === `records_${verb}`),
  );
  if (!all || (builtIn && !found)) {
    const needed = builtIn ? `both imports and ${builtIn.split("_")[0]}` : "imports";
    throw new Failure(
      inert(
        `This server does not import or export ${name}. That takes ${needed} under builtins in its catalog/api.yaml.`,
      ),
    );
  }
  const kinds = all.flatMap((one) => (one[verb] ? one.kind : []));
  const meant = found ? undefined : nearest(wanted, kinds);
  const offer =
    kinds.length > 0 ? `It ${verb}s ${listOf(kinds, "and")}.` : `No module that takes ${verb}s is on.`;
  throw wrongUsage(
    inert(`This server does not ${verb} ${quoted(name)}. ${meant ? `Did you mean ${meant}? ` : ""}${offer}`),
  );
}

/** Undefined if the imports module is off. */
async function kindsOn(client: SvcClient) {
  const kinds = [];
  try {
    for await (const kind of client.import_list_kinds.rows()) kinds.push(kind);
    return kinds;
  } catch (error) {
    if (error instanceof SvcError && error.code === "NOT_FOUND") return undefined;
    throw error;
  }
}
