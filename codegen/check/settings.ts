import type { Contract } from "../../runtime/contract/definitions.ts";
import type { CatalogSource } from "../load/catalog.ts";
import { checkOwnKeywords, type SchemaScope } from "./schema.ts";

/** With the prefix `SVC_`, these are all that the runtime reads. */
const SERVER_SETTINGS = ["PORT", "HOST", "DATABASE_URL"];

/** Checks the `settings` of each `module.yaml`. Their names are global, as the environment is. */
export function checkSettings(
  catalog: CatalogSource,
  modules: Contract["modules"],
  isBuiltIn: boolean,
  scope: SchemaScope,
): void {
  const { report } = scope;
  const owners = new Map<string, string>();
  for (const [module, file] of catalog.moduleFiles) {
    for (const [name, { required, secret, ...schema }] of Object.entries(modules[module]?.settings ?? {})) {
      const entry = file.at("settings", name);
      const ownName = `use a name such as \`${module.toUpperCase()}_URL\``;
      if (!/^[A-Z][A-Z0-9_]*$/.test(name)) {
        report.add(
          "invalid-name",
          entry.keyLocation,
          `\`${name}\` cannot name an environment variable here.`,
          ownName,
        );
      } else if (SERVER_SETTINGS.includes(name) || (!isBuiltIn && name.startsWith("SVC_"))) {
        const message = `The name \`${name}\` is kept for the server and the built-in modules.`;
        report.add("invalid-name", entry.keyLocation, message, ownName);
      } else if (owners.has(name)) {
        const message = `The module \`${owners.get(name)}\` declares \`${name}\` too.`;
        report.add("duplicate-name", entry.keyLocation, message, "keep one; any module can read it");
      }
      owners.set(name, module);

      if ("default" in schema && (secret || required)) {
        const [message, remedy] = secret
          ? ["A secret's default would be committed with the catalog.", "remove it"]
          : ["A required setting never takes its default.", "remove it, or remove `required`"];
        report.add("setting-default", entry.at("default").keyLocation, message, remedy);
      }
      if (secret && schema.type !== "string") {
        const message = "Only a setting of type string can be a secret.";
        report.add("misplaced-keyword", entry.at("secret").keyLocation, message, "write `type: string`");
      } else if (secret && schema.enum) {
        const message = "A secret's values cannot be listed.";
        report.add("misplaced-keyword", entry.at("enum").keyLocation, message, "remove it");
      }
      checkOwnKeywords(schema, entry, report);
      scope.written.push({ schema, entry });
    }
  }
}
