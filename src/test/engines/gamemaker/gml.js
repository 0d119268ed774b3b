// Translates the GML that Hitsmith ships into JavaScript, since GameMaker cannot run here. The parser is @bscotch/gml-parser's.
// It is stricter than GameMaker: what is unsafe there, or differs between its platforms, is an error here.
import { readFileSync } from 'node:fs';
// The package's index has only Project, which goes to the network.
import { parser } from '../node_modules/@bscotch/gml-parser/dist/parser.js';

const SPEC = readFileSync(new URL('../node_modules/@bscotch/gml-parser/assets/GmlSpec.xml', import.meta.url), 'utf8');
const specified = (pattern) => [...SPEC.matchAll(pattern)];

/** The fewest and most arguments of each function, from GameMaker's own list of them. */
const FUNCTIONS = new Map(specified(/<Function Name="(\w+)"(.*?)<\/Function>/gs).map(([, name, body]) => {
  const parameters = body.match(/<Parameter .*?>/g) ?? [];
  const required = parameters.filter((one) => one.includes('Optional="false"')).length;
  return [name, [required, body.includes('Name="..."') ? Infinity : parameters.length]];
}));
const BUILT_IN = new Set([...FUNCTIONS.keys(), ...specified(/<Constant Name="(\w+)"/g).map((found) => found[1])]);
const RESERVED = new Set([...BUILT_IN, ...specified(/<Variable Name="(\w+)"[^>]*(Set|Instance)="false"/g).map((found) => found[1])]);

/** From the loosest to the tightest. There is no div, which has 32 bits on HTML5. */
const OPERATORS = [['??'], ['||', '&&'], ['==', '!=', '<', '<=', '>', '>='], ['+', '-'], ['*', '/', '%']];
const MAY_CHAIN = ['??', '||', '&&', '+', '-', '*', '/', '%'];

const start = (node) => node.startOffset ?? node.location.startOffset;
const parts = (node) => Object.values(node.children).flat().filter((part) => start(part) >= 0).sort((a, b) => start(a) - start(b));
const tokens = (node) => (node.children ? parts(node).flatMap(tokens) : [node]);
const source = (node) => tokens(node).map((token) => token.image).join('');
const child = (node, name) => node.children[name]?.[0];

/** The nodes of one name within a function, and not within its inner functions. */
const within = (node, name) => parts(node).filter((part) => part.children && part.name !== 'functionExpression')
  .flatMap((part) => (part.name === name ? [part] : within(part, name)));

/** What translated code calls. An unset variable, an index out of range and a condition that is no boolean are errors. */
const RUNTIME = {
  unset(owner, name) {
    if (!(name in owner)) throw new Error(`${name} is read before it is set`);
  },
  at(array, index) {
    if (!Array.isArray(array) || !(index in array)) throw new Error(`there is no index ${index}`);
    return array[index];
  },
  bool(value) {
    if (typeof value !== 'boolean') throw new Error(`${value} is used as a condition`);
    return value;
  },
};

class Translation {
  locals = new Set();
  self = 'self';
  docs = '';

  /** `isGlobal` tells the names of functions, macros and assets from those of instance variables. */
  constructor(file, isGlobal) {
    Object.assign(this, { path: file, isGlobal });
  }

  fail(node, why) {
    throw new Error(`${this.path}:${tokens(node)[0].startLine}: ${why}`);
  }

  js(node) {
    if (!node.children) return node.image;
    return this[node.name] ? this[node.name](node) : parts(node).map((part) => this.js(part)).join(' ');
  }

  inner(node, name) {
    return this.js(child(node, name));
  }

  member(node, name) {
    if (RESERVED.has(name) || this.isGlobal(name)) this.fail(node, `${name} is not free for a variable`);
    return name;
  }

  /** The parser has no throw, and takes it for a statement of its own. The next one is then what is thrown. */
  expressionStatement(node) {
    return source(node) === 'throw' ? 'throw' : `${this.inner(node, 'expression')};`;
  }

  jsdoc(node) {
    this.docs = source(node);
    return '';
  }

  macroStatement(node) {
    return `$.${child(node, 'Identifier').image} = ${this.inner(node, 'expressionStatement')};`;
  }

  functionStatement(node) {
    const definition = child(node, 'functionExpression');
    const name = `$.${child(definition, 'Identifier').image}`;
    const code = `${name} = ${this.js(definition)};`;
    const statics = parts(child(definition, 'blockStatement')).filter((part) => part.children).map((part) => parts(part)[0])
      .flatMap((part) => {
        if (part.name === 'jsdoc') return this.js(part);
        if (part.name !== 'staticVarDeclarationStatement') return [];
        const declaration = parts(part)[0];
        const method = this.member(part, child(declaration, 'Identifier').image);
        return `${name}.prototype.${method} = ${this.inner(declaration, 'assignmentRightHandSide')};`;
      });
    return [code, ...statics].join('\n');
  }

  /** They are made with their constructor. */
  staticVarDeclarationStatement() {
    this.docs = '';
    return '';
  }

  /** A function sees none of the locals around it. */
  functionExpression(node) {
    const parameters = within(child(node, 'functionParameters'), 'functionParameter');
    const names = parameters.map((one) => child(one, 'Identifier').image);
    const documented = [...this.docs.matchAll(/@param \{[^}]+} \[?(\w+)/g)].map((found) => found[1]);
    if (String(documented) !== String(names)) this.fail(node, `the JSDoc types ${documented}, and the parameters are ${names}`);
    this.docs = '';
    const body = new Translation(this.path, this.isGlobal);
    body.locals = new Set(names);
    return `function (${parameters.map((one) => body.js(one))}) { const self = this; let t; ${body.inner(node, 'blockStatement')} }`;
  }

  localVarDeclaration(node) {
    this.locals.add(this.member(node, child(node, 'Identifier').image));
    return parts(node).map((part) => this.js(part)).join(' ');
  }

  variableAssignment(node) {
    const [{ image: name }, operator, value] = parts(node);
    return this.assign(this.locals.has(name) ? name : `${this.self}.${this.member(node, name)}`, operator, value);
  }

  assign(target, operator, value) {
    // An unset variable gives NaN here, which no trace holds.
    return `${target} ${operator.image} ${this.js(value)}`;
  }

  condition(node) {
    return `(bool(${this.inner(node, 'expression')}))`;
  }

  ifStatement(node) {
    return parts(node).map((part) => (part.name === 'expression' ? this.condition(node) : this.js(part))).join(' ');
  }

  elseIfStatement(node) {
    return this.ifStatement(node);
  }

  whileStatement(node) {
    return this.ifStatement(node);
  }

  withStatement(node) {
    const [outer, instances] = [this.self, this.inner(node, 'expression')];
    this.self = `${outer}_`;
    const code = `for (const ${this.self} of ${instances}.instances) ${this.inner(node, 'blockableStatement')}`;
    this.self = outer;
    return code;
  }

  /** The parser leaves precedence alone, and nests everything to the right. */
  expression(node) {
    const [operands, operators] = [[], []];
    let last = node;
    while (child(last, 'binaryExpression')) {
      const [operator, right] = parts(child(last, 'binaryExpression'));
      if (last.children.binaryExpression.length > 1) this.fail(node, 'this needs brackets');
      operands.push(this.inner(last, 'primaryExpression'));
      operators.push(operator.image);
      last = parts(right)[0];
    }
    operands.push(last.name === 'expression' ? this.inner(last, 'primaryExpression') : this.js(last));
    const code = this.combine(node, operands, operators);
    const choices = child(last, 'ternaryExpression')?.children.assignmentRightHandSide;
    if (!choices) return code;
    if (choices.some((choice) => this.endsInTernary(parts(choice)[0]))) this.fail(node, 'a nested ?: needs brackets');
    return `(bool(${code}) ? ${this.js(choices[0])} : ${this.js(choices[1])})`;
  }

  endsInTernary(node) {
    const rest = child(node, 'binaryExpression');
    return rest ? this.endsInTernary(parts(parts(rest)[1])[0]) : 'ternaryExpression' in node.children;
  }

  combine(node, operands, operators) {
    if (operators.length === 0) return operands[0];
    const level = OPERATORS.find((some) => operators.some((one) => some.includes(one))) ?? this.fail(node, `${operators} is not allowed`);
    const at = operators.findLastIndex((one) => level.includes(one));
    const operator = operators[at];
    const peers = operators.filter((one) => level.includes(one));
    const logical = level.includes('&&');
    if ((peers.length > 1 && !MAY_CHAIN.includes(operator)) || (logical && new Set(peers).size > 1)) this.fail(node, 'this needs brackets');
    const left = this.combine(node, operands.slice(0, at + 1), operators.slice(0, at));
    const right = this.combine(node, operands.slice(at + 1), operators.slice(at + 1));
    return logical ? `(bool(${left}) ${operator} bool(${right}))` : `(${left} ${operator.replace(/^[=!]=$/, '$&=')} ${right})`;
  }

  primaryExpression(node) {
    const [first, second] = parts(node);
    if (first.image === '!') return `!bool(${this.js(second)})`;
    if (second?.image === '++' || second?.image === '--') return this.identifierAccessor(first, true) + second.image;
    return parts(node).map((part) => this.js(part)).join(' ');
  }

  stringLiteral(node) {
    return source(node);
  }

  structLiteralEntry(node) {
    const name = child(node, 'Identifier').image;
    if (RESERVED.has(name)) this.fail(node, `${name} is not free for a variable`);
    if (tokens(node).some((token) => token.image === 'self')) this.fail(node, 'self is ambiguous in a struct');
    return `${name}: ${this.inner(node, 'assignmentRightHandSide')}`;
  }

  identifierAccessor(node, changed = false) {
    const name = source(child(node, 'identifier'));
    const assignment = child(node, 'assignment');
    const suffixes = (node.children.accessorSuffixes ?? []).map((suffix) => parts(suffix)[0]);
    const steps = suffixes.map((suffix) => ({ suffix, field: suffix.name === 'dotAccessSuffix' && source(child(suffix, 'identifier')) }));
    let code = name;
    if (name === 'global' || (BUILT_IN.has(name) && name !== 'self') || this.isGlobal(name)) {
      code = `$.${name}`;
    } else if (!this.locals.has(name)) {
      code = this.self;
      if (name !== 'self') steps.unshift({ field: name });
    }
    if (FUNCTIONS.has(name)) {
      const [fewest, most] = FUNCTIONS.get(name);
      const given = suffixes[0].children.functionArgument?.length ?? 0;
      if (given < fewest || given > most) this.fail(node, `${name} does not take ${given} arguments`);
    }
    steps.forEach(({ suffix, field }, i) => {
      const written = (changed || assignment) && i === steps.length - 1;
      if (field && written) code += `.${this.member(node, field)}`;
      else if (field && steps[i + 1]?.suffix.name === 'functionArguments') code += `.${field}`;
      else if (field) code = `((t = ${code}).${field} ?? unset(t, '${field}'))`;
      else if (suffix.name === 'structAccessSuffix') code += `[${this.inner(suffix, 'expression')}]`;
      else if (suffix.name === 'arrayAccessSuffix' && !written) code = `at(${code}, ${this.inner(suffix, 'expression')})`;
      else if (suffix.name === 'functionArguments') code += this.js(suffix);
      else this.fail(node, 'this accessor is not translated');
    });
    if (child(node, 'New')) code = `new ${code}`;
    return assignment ? this.assign(code, ...parts(assignment)) : code;
  }
}

function parse(file, code) {
  const { lexed, cst, errors } = parser.parse(code);
  const [error] = [...lexed.errors, ...errors];
  if (error) throw new Error(`${file}:${error.line ?? error.token.startLine}: ${error.message}`);
  return cst;
}

/** A game's code. `globals` starts with the built-in functions and the assets, and gains what the scripts define. */
export class Program {
  #defined = new Set();

  constructor(globals, scripts) {
    this.globals = globals;
    for (const [file, code] of Object.entries(scripts)) {
      for (const [, name] of code.matchAll(/^(?:function|#macro) (\w+)/gm)) {
        if (this.#defined.has(name) || name in globals || RESERVED.has(name)) throw new Error(`${file}: ${name} is defined twice`);
        this.#defined.add(name);
      }
    }
    for (const [file, code] of Object.entries(scripts)) this.event(file, code)();
  }

  /** Returns a function that runs the code as an instance. */
  event(file, code) {
    const js = new Translation(file, (name) => this.#defined.has(name) || name in this.globals).js(parse(file, code));
    return new Function('$', ...Object.keys(RUNTIME), `'use strict'; return (self) => { let t; ${js} };`)(this.globals, ...Object.values(RUNTIME));
  }
}
