// For each kind of item, Rust that compiles only while the item can be used as it was released.

import { isHidden, variantOf } from "./crates.js";
import { angled, Scope } from "./syntax.js";

/**
 * @typedef {import("./crates.js").Node} Node
 * @typedef {import("./crates.js").Crate} Crate
 * @typedef {import("./syntax.js").Syntax} Syntax
 */

/** Traits that rustdoc lists, but that are unstable or not promised. */
const IGNORED = /^(Freeze|UnsafeUnpin|StructuralPartialEq|TrivialClone|(Ref)?UnwindSafe)$/;

/**
 * A function with the released signature that calls the real one.
 * @param {Syntax} syntax @param {Scope} outer @param {string} path @param {Node} fn
 */
export function call(syntax, outer, path, { sig, generics, header }) {
  /** @type {[string, Node][]} */
  const inputs = sig.inputs;
  // A result borrows from `&self`, which a free function has to spell out.
  const borrows = inputs[0]?.[0] === "self" && inputs[0][1].borrowed_ref?.lifetime === null;
  const lent = borrows ? syntax.with({ elided: "'this" }) : syntax;
  const types = inputs.map(([, type], index) => (index ? syntax : lent).type(type));
  const result = lent.result(sig.output);
  const own = Scope.of(syntax, generics);
  const scope = outer.and(own).and(new Scope(borrows ? ["'this"] : []));
  const pointer = `fn(${types.join(", ")})${result}`;
  const exact = pointer.includes("impl ") ? "" : `let _: ${pointer} = ${path}${own.turbofish}; `;
  const signature = `(${types.map((type, index) => `a${index}: ${type}`).join(", ")})${result}`;
  const body = `${exact}${path}${own.turbofish}(${types.map((_, i) => `a${i}`).join(", ")})`;
  return (header.is_const ? "const " : "") + scope.fn("f", signature, body);
}

/** @param {Crate} crate @param {Node[]} bounds */
export const isSealed = (crate, bounds) =>
  bounds.some((bound) => crate.origin(bound.trait_bound?.trait.id).includes("::sealed::"));

/** @param {Scope} scope @param {string} claim such as `Rect: Copy` */
function holds(scope, claim) {
  const needs = scope.and(new Scope([], [claim])).fn("needs", "()", "");
  return `${needs} ${scope.fn("f", "()", `needs${scope.turbofish}()`)}`;
}

/** @param {Syntax} syntax @param {Scope} scope @param {string} owner @param {Node} item */
function member(syntax, scope, owner, { name, inner }) {
  if (inner.function) return [call(syntax, scope, `${owner}::${name}`, inner.function)];
  if (!inner.assoc_const) return [];
  return [
    scope.fn("f", "()", `is::<${syntax.type(inner.assoc_const.type)}>(&mut ${owner}::${name})`),
  ];
}

/** @param {Crate} crate @param {Syntax} outer @param {Node} impl @returns {string[]} */
export function implementation(crate, outer, impl) {
  const self = outer.with({ elided: "'owner" }).type(impl.for);
  const syntax = outer.with({ self });
  const declared = Scope.of(syntax, impl.generics);
  // An auto trait's impl leaves out that a borrowed thing outlives the borrow.
  const [first, ...later] = declared.names.filter((name) => name.startsWith("'"));
  const implied = impl.is_synthetic ? later.map((name) => `${name}: ${first}`) : [];
  const own = declared.and(new Scope([], implied));
  const outlives = own.names.map((name) => `${name}: 'owner`);
  const scopeOf = (/** @type {string} */ text) =>
    text.includes("'owner") ? own.and(new Scope(["'owner"], outlives)) : own;
  const items = /** @type {number[]} */ (impl.items).map((id) => crate.item(id));
  if (!impl.trait) {
    const shown = items.filter((item) => !isHidden(item));
    return shown.flatMap((item) => member(syntax, scopeOf(self), `<${self}>`, item));
  }
  if (impl.blanket_impl || impl.is_negative || IGNORED.test(impl.trait.path)) return [];
  const types = items
    .filter(({ inner }) => inner.assoc_type)
    .map(({ name, inner }) => `${name} = ${syntax.type(inner.assoc_type.type)}`);
  const claim = `${self}: ${syntax.with({ elided: "'owner" }).path(impl.trait, types)}`;
  return [holds(scopeOf(claim), claim)];
}

/**
 * A struct's or an enum's fields, literals, patterns and default parameters.
 * @param {Crate} crate @param {Syntax} outer @param {string} path @param {Node} item
 */
export function data(crate, outer, path, item) {
  const [kind, it] = variantOf(item.inner);
  const scope = Scope.of(outer, it.generics);
  const self = path + angled(scope.names);
  const syntax = outer.with({ self });
  const isOpen = (/** @type {Node} */ { attrs }) => attrs.includes("non_exhaustive");
  const checks = [];
  const arms = [];
  /** @type {Node[]} */
  const cases = kind === "enum" ? it.variants.map(crate.item, crate) : [item];
  for (const one of cases) {
    const name = one === item ? path : `${path}::${one.name}`;
    const form = variantOf(one.inner)[1].kind;
    const named = form.plain ?? form.struct;
    /** @type {(number | null)[]} */
    const ids = named?.fields ?? form.tuple ?? [];
    const visible = ids.filter((id) => id !== null).map((id) => crate.item(id));
    const fields = visible.filter((field) => !isHidden(field));
    const types = fields.map((field) => syntax.type(field.inner.struct_field));
    const bound = fields.map((field, index) => `${field.name}: a${index}`);
    const uses = types.map((type, index) => `is::<${type}>(a${index}); `).join("");
    arms.push(`${name} { ${[...bound, ".."].join(", ")} } => { ${uses}}`);
    if (isOpen(one) || named?.has_stripped_fields || fields.length < ids.length) continue;
    const inputs = types.map((type, index) => `a${index}: ${type}`).join(", ");
    const tuple = form.tuple ? `(${fields.map((_, index) => `a${index}`).join(", ")})` : "";
    const literal = name + (named ? ` { ${bound.join(", ")} }` : tuple);
    checks.push(scope.fn("f", `(${inputs}) -> ${self}`, literal));
  }
  if (kind === "enum" && isOpen(item)) arms.push("_ => {}");
  checks.push(scope.fn("f", `(it: &mut ${self})`, `match it { ${arms.join(" ")} }`));

  if (cases.every(({ inner }) => inner.variant?.kind === "plain")) {
    let next = 0;
    for (const { name, inner } of cases) {
      const value = Number(inner.variant.discriminant?.value ?? next);
      checks.push(`assert!(${path}::${name} as i64 == ${value});`);
      next = value + 1;
    }
  }
  const defaults = /** @type {Node[]} */ (it.generics.params).map(({ kind }) => kind.type?.default);
  if (defaults.length && defaults.every(Boolean)) {
    const full = path + angled(defaults.map((type) => syntax.type(type)));
    checks.push(`fn f(it: ${path}) -> ${full} { it }`);
  }
  return checks;
}

/**
 * A trait as its callers, its implementers and its trait objects use it.
 * @param {Crate} crate @param {Syntax} outer @param {string} path @param {Node} trait
 */
export function trait(crate, outer, path, trait) {
  const syntax = outer.with({ self: "This" });
  const own = Scope.of(syntax, trait.generics);
  const full = path + angled(own.names);
  const scope = own.and(new Scope([`This: ${full}`]));
  const items = /** @type {number[]} */ (trait.items).map((id) => crate.item(id));
  const checks = items.flatMap((item) => member(syntax, scope, `<This as ${full}>`, item));
  if (trait.is_dyn_compatible) checks.push(own.fn("f", `(_: &dyn ${full})`, ""));

  /** @type {Node[]} */
  const parents = trait.bounds;
  if (isSealed(crate, parents)) return checks;
  if (parents.length) checks.push(holds(scope, `This: ${syntax.bounds(parents)}`));
  const isRequired = (/** @type {Node} */ { inner }) =>
    !inner.function?.has_body && !inner.assoc_const?.value;
  const derives = parents.length ? "#[derive(Clone, Copy)] " : "";
  const header = `${derives}struct This; impl${angled(own.parameters)} ${full} for This${own.where}`;
  for (const chosen of [items.filter(isRequired), items]) {
    checks.push(`${header} { ${chosen.map((item) => definition(outer, item)).join(" ")} }`);
  }
  return checks;
}

/** A trait's item, as an implementer writes it. @param {Syntax} syntax @param {Node} item */
function definition(syntax, { name, inner }) {
  if (inner.assoc_type) return `type ${name} = ();`;
  if (inner.assoc_const) return `const ${name}: ${syntax.type(inner.assoc_const.type)} = panic!();`;
  const { sig, generics } = inner.function;
  const inputs = /** @type {[string, Node][]} */ (sig.inputs).map(
    ([input, type]) => `${input === "self" ? input : "_"}: ${syntax.type(type)}`,
  );
  const signature = `(${inputs.join(", ")})${syntax.result(sig.output)}`;
  return Scope.of(syntax, generics).fn(name, signature, "panic!()");
}
