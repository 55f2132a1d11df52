import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { inputOf } from "../../support/examples.ts";
import { apiTools } from "../../support/projects.ts";
import { useServer } from "../../support/server.ts";
import { refusal } from "../support.ts";

const server = useServer();

const linkingTools = apiTools.filter(
  ({ module, effect, input }) =>
    ["finance", "workspace"].includes(module) && effect === "write" && input.properties.clientId,
);

test.each(linkingTools)(
  "$name tells a member without crm nothing about clients",
  async ({ name, examples }) => {
    const workspace = await server.workspace();
    const member = await workspace.member({ denied_modules: ["crm"] });
    const { client } = await workspace.ok("crm_create_client", { name: "Bakery" });
    const input = await inputOf(examples[0], workspace);
    const link = (clientId) => member.call(name, { ...input, clientId });

    expect(await refusal(link(client.id), "FORBIDDEN")).toBe(await refusal(link(randomUUID()), "FORBIDDEN"));
    expect((await link(null)).status).toBe(200);
  },
);
