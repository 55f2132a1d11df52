import { type CssNode, find, generate, parse, walk } from "css-tree";

/** None of these can name a resource. `url`, `src`, `image`, `image-set` and all that is yet to come are absent. */
const FUNCTIONS =
  /^(?:var|calc|min|max|clamp|rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color-mix|light-dark|(?:repeating-)?(?:linear|radial|conic)-gradient|repeat|minmax|fit-content|(?:translate|scale|skew)[xy]?|rotate|counters?|inset|circle|ellipse|polygon|blur)$/i;
const AT_RULES = /^(?:media|supports|container)$/i;
/** An escape could spell any name, and `<` could end the element that holds the styles. */
const UNSAFE_TEXT = /[\\<]/;
/** Properties with which old browsers run code. */
const SCRIPTING = /behavior|binding/i;

function isUnsafe(node: CssNode): boolean {
  // Raw is what the parser could not read, and a browser might.
  if (node.type === "Url" || node.type === "Raw") return true;
  return node.type === "Function" && !FUNCTIONS.test(node.name);
}

const isPlain = (node: CssNode) => !find(node, isUnsafe) && !UNSAFE_TEXT.test(generate(node));

function isAllowed(node: CssNode): boolean {
  if (node.type === "Declaration") return isPlain(node) && !SCRIPTING.test(node.property);
  if (node.type === "Rule") return isPlain(node.prelude);
  return node.type === "Atrule" && AT_RULES.test(node.name) && !!node.prelude && isPlain(node.prelude);
}

/** A style sheet, or a `style` attribute, less every rule and declaration that is not known to be inert. */
export function safeStyles(css: string, context: "stylesheet" | "declarationList"): string {
  const tree = parse(css, { context, parseCustomProperty: true });
  walk(tree, (node) => {
    if (node.type === "StyleSheet" || node.type === "Block" || node.type === "DeclarationList")
      node.children = node.children.filter(isAllowed);
  });
  return generate(tree);
}
