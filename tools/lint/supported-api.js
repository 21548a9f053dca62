// An ESLint rule: every built-in that a script names is in the browsers of .browserslistrc.
// TypeScript says which interface declares a name, and MDN's data says who has it. The published
// plugins miss inherited members (`button.ariaDisabled`) and static ones (`AbortSignal.any`).
import { createRequire } from "node:module";
import browserslist from "browserslist";
import ts from "typescript";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const MDN_NAMES = { ios_saf: "safari_ios" };
const TARGETS = browserslist().map((target) => target.split(" "));
const INTERFACES = {
  ...mdn.api,
  ...mdn.javascript.builtins,
  ...mdn.javascript.builtins.Intl,
  ...mdn.webassembly.api,
  WebAssembly: mdn.webassembly.api,
  IteratorObject: mdn.javascript.builtins.Iterator,
};

const isAtMost = (version, other) => version.localeCompare(other, "en", { numeric: true }) <= 0;

function lackedBy(feature) {
  return TARGETS.filter(([browser, version]) => {
    const statements = [feature.__compat.support[MDN_NAMES[browser] ?? browser]].flat();
    return !statements.some(
      ({ version_added: added, version_removed: removed, flags, prefix, alternative_name }) =>
        added &&
        !(flags || prefix || alternative_name) &&
        isAtMost(added.replace("≤", ""), version) &&
        !(removed && isAtMost(removed, version)),
    );
  }).map((target) => target.join(" "));
}

/** The name of the interface, class object or namespace that holds a declaration. */
function holder(declaration) {
  const named = ts.findAncestor(declaration.parent, (node) => node.name !== undefined);
  return named?.name.text.replace(/^Readonly|Constructor$/, "");
}

/** MDN files a mixin's members under each interface that has them, so a type's bases count. */
function lineage(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(lineage);
  const bases = (type.target ?? type).getBaseTypes() ?? [];
  return [type.symbol?.name, ...bases.flatMap(lineage)];
}

function create(context) {
  const { program, getTypeAtLocation, getSymbolAtLocation } = context.sourceCode.parserServices;
  const checker = program.getTypeChecker();
  const builtIn = (symbol) =>
    symbol?.declarations?.find((each) => program.isSourceFileDefaultLibrary(each.getSourceFile()));

  function report(node, name, feature) {
    const browsers = feature?.__compat ? lackedBy(feature) : [];
    if (browsers.length)
      context.report({ node, message: `${name} is not in ${browsers.join(", ")}.` });
  }

  function checkGlobal(node) {
    report(node, node.name, INTERFACES[node.name] ?? mdn.api.Window[node.name]);
  }

  function checkMember(node, object) {
    const type = checker.getApparentType(getTypeAtLocation(object).getNonNullableType());
    const declaration = builtIn(type.getProperty(node.name));
    if (!declaration) return;
    if (holder(declaration) === undefined) return checkGlobal(node);
    for (const owner of [holder(declaration), ...lineage(type)]) {
      const feature = INTERFACES[owner]?.[node.name] ?? INTERFACES[owner]?.[`${node.name}_static`];
      if (feature) return report(node, `${owner}.${node.name}`, feature);
    }
  }

  return {
    "MemberExpression[computed=false]": (node) => checkMember(node.property, node.object),
    "ObjectPattern > Property[computed=false]": (node) => checkMember(node.key, node.parent),
    Program() {
      for (const { references } of context.sourceCode.scopeManager.scopes) {
        for (const { identifier } of references) {
          if (builtIn(getSymbolAtLocation(identifier))) checkGlobal(identifier);
        }
      }
    },
  };
}

export default { meta: { type: "problem" }, create };
