import type { Contract, SettingDefinition } from "../../runtime/contract/definitions.ts";
import { describeSchema } from "../../runtime/contract/describe.ts";
import { type DeclaredSetting, SETTINGS } from "../../runtime/settings/declared.ts";
import { choices, code, described, paragraphs, sentences, table } from "./markdown.ts";

const INTRODUCTION = `# Settings

Settings are environment variables, and an empty one counts as unset. A server refuses to start with a wrong value, and names the setting.
A module that is off ignores its settings, and your own modules can [declare more](catalog.md#a-setting).
[Running a server](../running.md) shows how to use them.`;

/** The pages that explain how to use a group's settings. */
const GUIDES: Record<string, string> = {
  "The server":
    "[TLS](../tls.md), [Health](../operations.md#health) and [a public URL with a path](../embedding.md#the-path)",
  Storage: "[Using Postgres](../postgres.md) and [The secret key](../backups.md#the-secret-key)",
  S3: "[Storing and scanning files](../file-storage.md)",
  "OpenID Connect": "[Signing in](../sign-in.md#openid-connect)",
  Retention: "[Retention](../retention.md)",
  "Logs and metrics": "[Operations](../operations.md)",
  "The command line": "[Calling a server from the command line](../command-line.md)",
  "The `agent` module": "[Choosing a model](../models.md)",
  "The `artifacts` module":
    "[Scan uploads with ClamAV](../file-storage.md#scan-uploads-with-clamav) and [Transcription limits](../search.md#transcription-limits)",
};

function row(name: string, setting: Omit<SettingDefinition, "required">): string[] {
  const { description, maximum, enum: values, examples } = setting;
  return [
    code(name),
    setting.default === undefined ? "" : code(setting.default),
    sentences(
      described(name, description),
      values && choices(values),
      maximum !== undefined && `The value is ${describeSchema(setting)}.`,
      examples && `An example is ${code(examples[0])}.`,
    ),
  ];
}

export function settingsPage(modules: Contract["modules"]): string {
  const groups = new Map<string, string[][]>();
  const add = (group: string, cells: string[]) => groups.set(group, [...(groups.get(group) ?? []), cells]);
  for (const [name, setting] of Object.entries<DeclaredSetting>(SETTINGS))
    add(setting.group, row(name, setting));
  for (const [module, { settings = {} }] of Object.entries(modules))
    for (const [name, { required: _, ...setting }] of Object.entries(settings))
      add(`The ${code(module)} module`, row(name, setting));
  return paragraphs(
    INTRODUCTION,
    ...[...groups].flatMap(([group, rows]) => [
      `## ${group}`,
      GUIDES[group] && `See ${GUIDES[group]}.`,
      table(["Setting", "Default", "Meaning"], rows),
    ]),
  );
}
