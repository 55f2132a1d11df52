const EFFECTS = {
  read: "Reads only.",
  write: "Changes the workspace's records, also when tried from this page.",
  propose: "Files a card. Nothing happens until an owner approves it.",
};
const UNDOS = {
  full: "Takes back all that a call did.",
  partial: "Takes back only a call's changes to records that have a history.",
  none: "Takes back nothing of a call.",
};
const SEARCHED = ["operationId", "description", "summary", "x-svc-scope", "x-svc-risk", "x-svc-effect"];

/** Swagger UI's own filter looks at tags alone. This one wants every word somewhere in the tool. */
function opsFilter(tags, phrase) {
  const words = phrase.toLowerCase().split(/\s+/);
  const matches = (tag) => (entry) => {
    const facts = SEARCHED.map((key) => entry.getIn(["operation", key]));
    const text = [tag, entry.get("path"), ...facts].join(" ").toLowerCase();
    return words.every((word) => word === `module:${tag}` || text.includes(word));
  };
  return tags
    .map((group, tag) => group.update("operations", (entries) => entries.filter(matches(tag))))
    .filter((group) => group.get("operations").size > 0);
}

/** A field's type in a few words. The Schema tab has the rest. */
function kindOf(schema) {
  const values = "const" in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(" | ");
  const branches = schema.oneOf ?? schema.anyOf;
  if (branches) return kindOfUnion(branches);
  const kinds = [schema.type ?? (schema.$ref ? "object" : "any value")].flat().map((type) => {
    if (type === "array") return `array of ${kindOf(schema.items ?? {})}`;
    return type === "string" ? (schema.format ?? type) : type;
  });
  const bounds = [
    schema.minimum !== undefined && `from ${schema.minimum}`,
    schema.maximum !== undefined && `up to ${schema.maximum}`,
    schema.maxLength !== undefined && `up to ${schema.maxLength} characters`,
    schema.maxItems !== undefined && `up to ${schema.maxItems} items`,
  ];
  return [kinds.join(" | "), ...bounds.filter(Boolean)].join(", ");
}

/** A filter takes one value or several, and its values are listed only once. */
function kindOfUnion(branches) {
  const kinds = [...new Set(branches.map(kindOf))];
  const list = branches.find(({ items }) => items && kinds.includes(kindOf(items)));
  if (!list) return kinds.join(" | ");
  const others = kinds.filter((kind) => kind !== kindOf(list) && kind !== kindOf(list.items));
  const several = `an array of ${list.maxItems ? `up to ${list.maxItems} ` : ""}such values`;
  return [kindOf(list.items), several, ...others].join(", or ");
}

/** Teaches Swagger UI about tools: their names, their governance and their examples. */
export function toolsPlugin({ React, getComponent }, searchFor) {
  const h = React.createElement;
  const code = (text) => h("code", null, text);
  const json = (value) => h("pre", null, JSON.stringify(value, null, 2));
  const riskBadge = (risk) =>
    h("span", { className: `risk risk-${risk}`, title: `Risk class ${risk}` }, risk);
  const operationAt = ({ specSelectors }, specPath) => specSelectors.specJson().getIn(specPath.take(3));

  function ReferenceLayout({ specSelectors, layoutSelectors, getComponent: component }) {
    if (!specSelectors.specStr()) return null;
    const part = (name) => h(component(name, true));
    const filter = layoutSelectors.currentFilter();
    const phrase = typeof filter === "string" ? filter : "";
    const groups = specSelectors.taggedOperations();
    const found = groups.reduce((sum, group) => sum + group.get("operations").size, 0);
    const tally = found === 0 ? "Nothing matches" : found === 1 ? "1 match for" : `${found} matches for`;
    return h(
      "div",
      { className: "swagger-ui" },
      h(component("SvgAssets")),
      phrase
        ? h("p", { className: "notice", role: "status" }, `${tally} “${phrase}”.`)
        : part("InfoContainer"),
      !phrase && h(Modules, { groups }),
      found > 0 && part("operations"),
      !phrase && specSelectors.specJson().get("webhooks")?.size > 0 && part("Webhooks"),
      !phrase && part("Models"),
    );
  }

  /** These search rather than scroll, because Swagger UI draws only the visible part of a long list. */
  function Modules({ groups }) {
    const links = groups.entrySeq().map(([tag, group]) => {
      const choose = () => searchFor(`module:${tag}`);
      return h(
        "button",
        { key: tag, type: "button", onClick: choose },
        tag,
        h("small", null, group.get("operations").size),
      );
    });
    return h("nav", { className: "modules", "aria-label": "Modules" }, links.toArray());
  }

  /** Swagger UI keeps a body's fields behind a tab, though they are what a reader comes for. */
  function Fields({ schema: { properties = {}, required = [] } }) {
    const rows = Object.entries(properties).map(([name, field]) => {
      const notes = [
        kindOf(field),
        field.default !== undefined && `default ${JSON.stringify(field.default)}`,
        field.deprecated && "deprecated",
      ];
      return h(
        "div",
        { key: name },
        h("dt", null, code(name), required.includes(name) && h("small", null, " required")),
        h(
          "dd",
          null,
          h("span", null, notes.filter(Boolean).join("; ")),
          field.description && h(getComponent("Markdown", true), { source: field.description }),
        ),
      );
    });
    return (
      rows.length > 0 && h("div", { className: "tool-fields" }, h("h5", null, "Fields"), h("dl", null, rows))
    );
  }

  function Governance({ tool }) {
    const fact = (name, ...value) => h("div", null, h("dt", null, name), h("dd", null, ...value));
    return h(
      "dl",
      { className: "governance" },
      fact("Scope", tool["x-svc-scope"] ? code(tool["x-svc-scope"]) : "None needed"),
      fact("Roles", tool["x-svc-roles"].join(", ")),
      fact("Risk", riskBadge(tool["x-svc-risk"]), " ", EFFECTS[tool["x-svc-effect"]]),
      tool["x-svc-undo"] && fact("Undo", UNDOS[tool["x-svc-undo"]]),
      tool["x-svc-page"] && fact("Pages", "Send ", code("next_cursor"), " back as ", code("cursor"), "."),
    );
  }

  function Example({ example: { title, input, from = {}, output, error }, number }) {
    const sources = Object.entries(from).map(([field, source]) => {
      const [tool, ...path] = source.split(".");
      return h(
        "p",
        { key: field },
        "Take ",
        code(field),
        " from ",
        code(path.join(".")),
        " in the answer of ",
        code(tool),
        ".",
      );
    });
    const side = (name, ...content) => h("div", null, h("h6", null, name), ...content);
    return h(
      "div",
      { className: "tool-example" },
      h("h5", null, title ? `Example ${number}: ${title}` : `Example ${number}`),
      side("Input", json(input), sources),
      output && side("The answer includes", json(output)),
      error && side("Refused with", h("pre", { className: "refusal" }, error)),
    );
  }

  return {
    fn: { opsFilter },
    components: { ReferenceLayout, authorizeOperationBtn: () => null },
    wrapComponents: {
      // A hundred paths that all start with /v1/tools/ are hard to scan, so a tool goes by its name.
      OperationSummaryPath: (Original, system) => (props) => {
        const tool = operationAt(system, props.specPath);
        if (!tool?.get("x-svc-risk")) return h(Original, props);
        const name = tool.get("operationId");
        const path = props.specPath.get(1);
        return h(
          "span",
          { className: "tool-heading" },
          h("span", { className: tool.get("deprecated") ? "tool-name deprecated" : "tool-name" }, name),
          riskBadge(tool.get("x-svc-risk")),
          tool.get("x-svc-scope") && h("span", { className: "tool-scope" }, tool.get("x-svc-scope")),
          !path.startsWith("/v1/tools/") && h("span", { className: "tool-scope" }, path),
        );
      },
      parameters: (Original, system) => (props) => {
        const tool = operationAt(system, props.specPath)?.toJS();
        if (!tool?.["x-svc-risk"]) return h(Original, props);
        const [path, method] = props.pathMethod;
        // Unlike the document's own, this copy of the operation has its references resolved.
        const body = props.operation.getIn(["requestBody", "content", "application/json", "schema"])?.toJS();
        const examples = (tool["x-svc-examples"] ?? []).map((example, index) =>
          h(Example, { key: index, example, number: index + 1 }),
        );
        return h(
          React.Fragment,
          null,
          h(
            "div",
            { className: "tool-facts" },
            h("p", null, code(`${method.toUpperCase()} ${path}`)),
            h(Governance, { tool }),
            body && h(Fields, { schema: body }),
            examples,
          ),
          h(Original, props),
        );
      },
      // Every error has the same body, so its codes are all that is worth the room.
      response: (Original) => (props) => {
        if (!/^[45]/.test(props.code)) return h(Original, props);
        return h(
          "tr",
          { className: "response error-response" },
          h("td", { className: "response-col_status" }, props.code),
          h("td", null, h(getComponent("Markdown", true), { source: props.response.get("description") })),
        );
      },
    },
  };
}
