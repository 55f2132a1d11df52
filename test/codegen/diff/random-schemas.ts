import { branchesOf, typesOf } from "../../../runtime/contract/schema.ts";
import { array, object, ref, tagged, variant } from "./contracts.ts";

const NAMES = ["a", "b", "c"];
const BOUNDS = [-2, 0, 0.5, 1, 3];

/** Makes small catalogs, and changes them. Few names and values are used, so that two schemas often nearly agree. */
export function randomSchemas(seed) {
  let state = seed;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pick = (items) => items[below(items.length)];
  const some = (items) => items.filter(() => below(2) === 0);
  const maybe = (...values) => pick([undefined, ...values]);

  const keywords = {
    string: {
      minLength: () => maybe(1, 2),
      maxLength: () => maybe(3, 10, 40),
      pattern: () => maybe("^[a-c]+$", "^[a-z]*$"),
      format: () => maybe("uuid", "date"),
    },
    number: {
      type: () => pick(["integer", "number"]),
      minimum: () => maybe(...BOUNDS),
      maximum: () => maybe(...BOUNDS),
      exclusiveMinimum: () => maybe(...BOUNDS),
      exclusiveMaximum: () => maybe(...BOUNDS),
    },
    array: { minItems: () => maybe(1, 2), maxItems: () => maybe(0, 1, 2), uniqueItems: () => maybe(true) },
    object: {
      required: (node) => some(Object.keys(node.properties)),
      additionalProperties: () => maybe(true, scalar()),
      minProperties: () => maybe(1, 2),
      maxProperties: () => maybe(1, 2),
      properties: (node) => ({
        ...node.properties,
        [pick(NAMES)]: maybe(schema(1), { type: "integer", default: 1 }),
      }),
    },
  };
  const keywordsOf = (node) => keywords[typesOf(node)[0]?.replace("integer", "number")];
  const vary = (node) => {
    const [keyword, make] = pick(Object.entries(keywordsOf(node)));
    return Object.assign(node, { [keyword]: make(node) });
  };

  const listed = () => ({
    enum: [...new Set([pick(["a", 1]), ...some(["a", "abcd", 0, 1, 0.5, true, null])])],
  });
  const typed = () => vary({ type: pick(["string", "integer", "number"]) });
  const scalar = () => pick([typed, typed, typed, listed, () => ({ type: "boolean" })])();
  const members = (depth) => Object.fromEntries(some(NAMES).map((name) => [name, schema(depth - 1)]));
  const branch = (kind, depth) => variant(kind, members(depth));

  function schema(depth) {
    if (depth <= 0) return scalar();
    return pick([
      scalar,
      () => ({ anyOf: [scalar(), scalar()] }),
      () => ({ anyOf: [schema(depth - 1), { type: "null" }] }),
      () => vary(array(schema(depth - 1))),
      () => vary(object(members(depth))),
      () => vary(object(members(depth))),
      () =>
        tagged(
          ...pick([
            ["x", "y"],
            ["x", "y", "z"],
            [["x", "z"], "y"],
          ]).map((kind) => branch(kind, depth)),
        ),
      () => pick([ref("Tree"), { additionalProperties: true }]),
    ])();
  }

  function mutate(node) {
    const replace = (other) => {
      for (const key of Object.keys(node)) delete node[key];
      Object.assign(node, other);
    };
    if (node.properties?.kind) {
      const changed = vary({ ...node });
      Object.assign(node, changed, { required: [...new Set(["kind", ...changed.required])] });
    } else if (node.oneOf) {
      const kinds = pick([
        ["x", "y"],
        ["x", "y", "z"],
        ["y", ["x", "z"]],
      ]);
      const like = (kind) =>
        node.oneOf.find(({ properties }) =>
          JSON.stringify(properties.kind).includes(`"${[kind].flat()[0]}"`),
        );
      node.oneOf = kinds.map((kind) => {
        const model = structuredClone(like(kind) ?? branch(kind, 1));
        return { ...model, properties: { ...model.properties, ...variant(kind).properties } };
      });
    } else if (keywordsOf(node) && below(6) > 0) vary(node);
    else
      replace(
        pick([
          () => schema(1),
          listed,
          () => ({ anyOf: [{ ...node }, pick([scalar(), { type: "null" }])] }),
        ])(),
      );
  }

  /** A tool's root object with its types, before and after a change. Both are catalogs that some value satisfies. */
  return function next() {
    for (;;) {
      const Tree = object({ a: scalar(), children: array(ref("Tree"), { maxItems: 1 }) });
      const base = plain({ root: object({ x: schema(below(3)) }, ["x"]), types: { Tree } });
      const head = structuredClone(base);
      for (let count = pick([1, 1, 1, 2]); count > 0; count--) {
        const usesTree = JSON.stringify(head.root).includes("Tree");
        const nodes = [
          ...nodesOf(head.root.properties.x),
          ...(usesTree ? [head.types.Tree.properties.a] : []),
        ];
        // Scalars outnumber the rest, which would otherwise seldom change.
        const containers = nodes.filter(({ items, properties, oneOf }) => items || properties || oneOf);
        mutate(pick([...nodes, ...containers, ...containers]));
        Object.assign(head, plain(head));
      }
      // Far down, `validFor` leaves out optional members, and would never reach a `minProperties`.
      const isShallow = ({ root, types }) =>
        depthOf(root) <= 5 && !/"object"|Tree/.test(JSON.stringify(types.Tree.properties.a));
      const isSound = (side) =>
        isShallow(side) && [side.root, side.types.Tree].flatMap(nodesOf).every(isSatisfiable);
      if (JSON.stringify(base) === JSON.stringify(head) || !isSound(base) || !isSound(head)) continue;
      // A change mostly adds a keyword, so half of them are run backwards.
      return pick([
        { base, head },
        { base: head, head: base },
      ]);
    }
  };
}

const plain = (value) => JSON.parse(JSON.stringify(value));

const nodesOf = (node) => [node, ...childrenOf(node).flatMap(nodesOf)];
const depthOf = (node) => Math.max(0, ...childrenOf(node).map((child) => 1 + depthOf(child)));

function childrenOf(node) {
  const members = Object.entries(node.properties ?? {}).flatMap(([name, member]) =>
    name === "kind" ? [] : [member],
  );
  const children = [...members, node.items, node.additionalProperties, ...(branchesOf(node) ?? [])];
  return children.filter((child) => typeof child === "object");
}

/** Also keeps to what a catalog may say, and to what `validFor` can draw values from. */
function isSatisfiable(node) {
  const {
    properties = {},
    required = [],
    minProperties = 0,
    maxProperties = 9,
    minItems = 0,
    maxItems = 9,
  } = node;
  const [low, high] = [
    node.minimum ?? node.exclusiveMinimum ?? -9,
    node.maximum ?? node.exclusiveMaximum ?? 9,
  ];
  const room = node.additionalProperties ? 9 : Object.keys(properties).length;
  const isContainer = (branch) =>
    branch.$ref || branchesOf(branch) || ["array", "object"].includes(branch.type);
  return (
    !("minimum" in node && "exclusiveMinimum" in node) &&
    !("maximum" in node && "exclusiveMaximum" in node) &&
    high - low >= 2 &&
    minItems <= (node.uniqueItems ? Math.min(1, maxItems) : maxItems) &&
    required.every((name) => name in properties) &&
    Math.max(minProperties, required.length) <= Math.min(maxProperties, room) &&
    !(branchesOf(node) && JSON.stringify(node).includes('"default"')) &&
    (node.anyOf ?? []).filter(isContainer).length < 2
  );
}
