// Writes rustdoc's types, bounds and generics as Rust.

import { variantOf } from "./crates.js";

/** @typedef {import("./crates.js").Node} Node */

/** @param {string[]} parts */
export const angled = (parts) => (parts.length ? `<${parts.join(", ")}>` : "");

export class Syntax {
  /**
   * @param {(id: number) => string} nameOf a public path to a type or a trait
   * @param {string} self what to write for `Self`
   * @param {string} elided what to write for a lifetime that was left out
   */
  constructor(nameOf, self = "Self", elided = "'_") {
    this.nameOf = nameOf;
    this.self = self;
    this.elided = elided;
  }

  /** @param {{ self?: string, elided?: string }} changes */
  with({ self = this.self, elided = this.elided }) {
    return new Syntax(this.nameOf, self, elided);
  }

  /** @param {Node} node @returns {string} */
  type(node) {
    const [kind, it] = variantOf(node);
    switch (kind) {
      case "primitive":
        return it === "never" ? "!" : it;
      case "generic":
        return it === "Self" ? this.self : it;
      case "resolved_path":
        return this.path(it);
      case "tuple":
        return `(${this.#types(it)}${it.length === 1 ? "," : ""})`;
      case "slice":
        return `[${this.type(it)}]`;
      case "array":
        return `[${this.type(it.type)}; ${it.len}]`;
      case "borrowed_ref": {
        const lifetime = `${this.#lifetime(it.lifetime)} `.replace("'_ ", "");
        const hasBounds = it.type.dyn_trait || it.type.impl_trait;
        const target = hasBounds ? `(${this.type(it.type)})` : this.type(it.type);
        return `&${lifetime}${it.is_mutable ? "mut " : ""}${target}`;
      }
      case "impl_trait":
        return `impl ${this.bounds(it)}`;
      case "dyn_trait": {
        const traits = /** @type {Node[]} */ (it.traits).map((one) => this.path(one.trait));
        return `dyn ${traits.concat(it.lifetime ? this.#lifetime(it.lifetime) : []).join(" + ")}`;
      }
      case "function_pointer": {
        const inputs = /** @type {Node[][]} */ (it.sig.inputs).map(([, type]) => type);
        return `fn${this.#call(inputs, it.sig.output)}`;
      }
      case "qualified_path":
        return it.trait?.path
          ? `<${this.type(it.self_type)} as ${this.path(it.trait)}>::${it.name}`
          : `${this.type(it.self_type)}::${it.name}`;
      default:
        throw new Error(`a type of the kind ${kind} can't be written yet`);
    }
  }

  /** @param {Node} path @param {string[]} more further arguments @returns {string} */
  path({ id, args }, more = []) {
    const call = args?.parenthesized;
    if (call) return this.nameOf(id) + this.#call(call.inputs, call.output);
    /** @type {{ args: Node[], constraints: Node[] }} */
    const given = args?.angle_bracketed ?? { args: [], constraints: [] };
    const values = given.args.map((it) =>
      it.type ? this.type(it.type) : (it.const?.expr ?? this.#lifetime(it.lifetime)),
    );
    const constraints = given.constraints.map(({ name, binding }) =>
      binding.equality
        ? `${name} = ${this.type(binding.equality.type)}`
        : `${name}: ${this.bounds(binding.constraint)}`,
    );
    return this.nameOf(id) + angled([...values, ...constraints, ...more]);
  }

  /** @param {Node[]} bounds @returns {string} */
  bounds(bounds) {
    const write = (/** @type {Node} */ { trait_bound: bound, outlives, use }) => {
      if (outlives) return this.#lifetime(outlives);
      if (use) return `use<${/** @type {Node[]} */ (use).map((it) => variantOf(it)[1])}>`;
      const binder = angled(this.parameters(bound.generic_params));
      const maybe = bound.modifier === "maybe" ? "?" : "";
      return `${binder && `for${binder} `}${maybe}${this.path(bound.trait)}`;
    };
    return bounds.map(write).join(" + ");
  }

  /** Declarations, without those that stand for an `impl Trait`. @param {Node[]} parameters */
  parameters(parameters) {
    return parameters
      .filter(({ kind }) => !kind.type?.is_synthetic)
      .map(({ name, kind }) => {
        if (kind.const) return `const ${name}: ${this.type(kind.const.type)}`;
        const bounds = kind.type ? this.bounds(kind.type.bounds) : kind.lifetime.outlives.join("+");
        return bounds ? `${name}: ${bounds}` : name;
      });
  }

  /** The parts of a `where` clause. @param {Node[]} predicates */
  predicates(predicates) {
    return predicates.map(({ bound_predicate: bound, lifetime_predicate: lifetime }) =>
      bound
        ? `${this.type(bound.type)}: ${this.bounds(bound.bounds)}`
        : `${lifetime.lifetime}: ${lifetime.outlives.join(" + ")}`,
    );
  }

  /** @param {Node | null} output */
  result(output) {
    return output ? ` -> ${this.type(output)}` : "";
  }

  /** @param {Node[]} types */
  #types(types) {
    return types.map((type) => this.type(type)).join(", ");
  }

  /** A function type elides lifetimes of its own. @param {Node[]} inputs @param {Node | null} output */
  #call(inputs, output) {
    const inner = this.with({ elided: "'_" });
    return `(${inner.#types(inputs)})${inner.result(output)}`;
  }

  /** @param {string | null} name */
  #lifetime(name) {
    return name && name !== "'_" ? name : this.elided;
  }
}

/** The generic parameters and `where` clause under which a check is made. */
export class Scope {
  /** @param {string[]} parameters @param {string[]} predicates */
  constructor(parameters = [], predicates = []) {
    this.parameters = parameters;
    this.predicates = predicates;
  }

  /** @param {Syntax} syntax @param {Node} generics */
  static of(syntax, generics) {
    const parameters = syntax.parameters(generics.params);
    return new Scope(parameters, syntax.predicates(generics.where_predicates));
  }

  /** @param {Scope} other */
  and(other) {
    const all = [...this.parameters, ...other.parameters];
    const lifetimes = all.filter((it) => it.startsWith("'"));
    const parameters = [...lifetimes, ...all.filter((it) => !lifetimes.includes(it))];
    return new Scope(parameters, [...this.predicates, ...other.predicates]);
  }

  get names() {
    return this.parameters.map((it) => it.replace(/^const /, "").split(":")[0]);
  }

  /** Passes the parameters on to a function, leaving its lifetimes to be inferred. */
  get turbofish() {
    const types = angled(this.names.filter((name) => !name.startsWith("'")));
    return types && `::${types}`;
  }

  get where() {
    return this.predicates.length ? ` where ${this.predicates.join(", ")}` : "";
  }

  /** @param {string} name @param {string} signature @param {string} body */
  fn(name, signature, body) {
    return `fn ${name}${angled(this.parameters)}${signature}${this.where} { ${body} }`;
  }
}
