// The programs of programs.js in Python and Lua, where most of their syntax needs other means.
import { VARIABLES } from "./programs.js";

const indented = (lines) => lines.map((line) => `    ${line}`);

/** A dialect gives each statement as lines. `within` says which jumps are allowed. */
function print({ blocks, results }, dialect) {
  let names = 0;
  const value = (node) =>
    ({
      number: () => node.value,
      variable: () => node.name,
      input: () => "input()",
      ...dialect.values,
    })[node.kind](node, value);
  const assign = (target, text) =>
    target.kind === "filter"
      ? dialect.setFilter(target.name, text)
      : [`${value(target)} = ${text}`];
  const block = (list, within) => dialect.block(list.flatMap((node) => statement(node, within)));
  const statement = (node, within) => {
    const shared = {
      assign({ target, op, value: given }) {
        const combined = { kind: "binary", op: op[0], left: target, right: given };
        return assign(target, value(op === "=" ? given : combined));
      },
      alias: ({ between, value: given }, { n }) => [
        `${dialect.local}r${n} = o`,
        ...between.flatMap((each) => statement(each, within)),
        `r${n}["x"] = ${value(given)}`,
      ],
      swap: ({ left, right }) =>
        right.kind === "filter"
          ? []
          : [`${left.name}, ${value(right)} = ${value(right)}, ${left.name}`],
      tweak({ what }) {
        if (what === "throws") return within.canThrow ? ["risky()"] : [];
        return [`tweak(${what === "list" ? "l" : "o"})`];
      },
    };
    const inner = (list, more) => block(list, { ...within, ...more });
    const tools = { n: ++names, value, inner, within, block };
    return dialect.whole((shared[node.kind] ?? dialect.statements[node.kind])(node, tools));
  };
  return {
    body: blocks.flat().flatMap((node) => statement(node, {})),
    results: results.map(value),
  };
}

const countOf = ({ count }) => (count === "input" ? "input()" : count);
const PYTHON_FIELDS = { category: "categories", collision: "mask" };
const PYTHON_OPERATORS = { "&&": "and", "||": "or", "/": "//", "!": "not " };

const PYTHON = {
  local: "",
  whole: (lines) => lines,
  block: (lines) => indented(lines.length > 0 ? lines : ["pass"]),
  setFilter: (name, text) => [
    `hero.filter = hero.filter._replace(${PYTHON_FIELDS[name]}=${text} & 0xffff)`,
  ],
  values: {
    field: ({ name }) => `o["${name}"]`,
    item: ({ index }, value) => `l[${value(index)} % 3]`,
    filter: ({ name }) => `hero.filter.${PYTHON_FIELDS[name]}`,
    binary: ({ op, left, right }, value) =>
      `(${value(left)} ${PYTHON_OPERATORS[op] ?? op} ${value(right)})`,
    shift: ({ op, left, right }, value) =>
      `((${value(left)} & 0xffff) ${op} (${value(right)} & 15))`,
    divide: ({ op, left, by }, value) => `(${value(left)} ${PYTHON_OPERATORS[op] ?? op} ${by})`,
    unary: ({ op, operand }, value) => `(${PYTHON_OPERATORS[op] ?? op}${value(operand)})`,
    choice: ({ test, yes, no }, value) => `(${value(yes)} if ${value(test)} else ${value(no)})`,
  },
  statements: {
    if: ({ test, yes, no }, { value, inner }) => [
      `if ${value(test)}:`,
      ...inner(yes),
      "else:",
      ...inner(no),
    ],
    repeat: (node, { n, inner }) => [
      `for i${n} in range(${countOf(node)}):`,
      `    ${node.counter.name} += i${n}`,
      ...inner(node.body, { inLoop: true }),
    ],
    each: ({ into, body }, { n, inner }) => [
      `for e${n} in l:`,
      `    ${into.name} ^= e${n}`,
      ...inner(body, { inLoop: true }),
    ],
    switch: ({ subject, cases }, { value, inner }) => [
      `match ${value(subject)} & 3:`,
      ...indented(cases.flatMap((body, i) => [`case ${i === 2 ? "_" : i}:`, ...inner(body)])),
    ],
    jump({ how, test }, { value, within }) {
      const jump = {
        break: within.inLoop && "break",
        continue: within.inLoop && "continue",
        return: within.canReturn && "return",
        throw: within.canThrow && "raise ValueError()",
      }[how];
      return jump ? [`if ${value(test)}: ${jump}`] : [];
    },
    try: ({ body, handler, cleanup }, { inner }) => [
      "try:",
      ...inner(body, { canThrow: true }),
      "except ValueError:",
      ...inner(handler),
      "finally:",
      ...inner(cleanup),
    ],
    closure: ({ body, between }, { n, block, inner, within }) => [
      `def f${n}():`,
      `    global ${VARIABLES}, o`,
      ...block(body, { canReturn: true, canThrow: within.canThrow }),
      "if True:",
      ...inner(between),
      `f${n}()`,
    ],
    shadow: ({ name, value: given, body }, { n, value, block, within }) => [
      `def g${n}(${name}):`,
      `    global ${VARIABLES.filter((other) => other !== name)}, o`,
      ...block(body, { canThrow: within.canThrow }),
      `g${n}(${value(given)})`,
    ],
    copy: (node, { value }) => [`o = {**o, "y": ${value(node.value)}}`],
    reverse: () => ["l.reverse()"],
  },
};

export function forPymunk(program) {
  const { body, results } = print(program, PYTHON);
  const [category, collision, group] = results.map((result) => `${result} & 0x7fff`);
  return `import pymunk
${VARIABLES} = ${program.starts}
o = {"x": 1, "y": 2}
l = [4, 8, 16]
hero = pymunk.Circle(pymunk.Body(), 1)
${body.join("\n")}
hero.filter = pymunk.ShapeFilter(${group}, ${category}, mask=${collision})
`;
}

const LUA_CALLS = { "|": "bor", "&": "band", "^": "bxor", "<<": "lshift", ">>": "rshift" };
const holds = (text) => `${text} ~= 0`;

const LUA = {
  local: "local ",
  whole: (lines) => ["do", ...indented(lines), "end"],
  block: indented,
  setFilter: (name, text) => [
    `local new = bit.band(${text}, 0xffff)`,
    "local category, collision, group = hero:getFilterData()",
    `${name} = new`,
    "hero:setFilterData(category, collision, group)",
  ],
  values: {
    field: ({ name }) => `o.${name}`,
    item: ({ index }, value) => `l[${value(index)} % 3 + 1]`,
    filter: ({ name }) => `(select(${name === "category" ? 1 : 2}, hero:getFilterData()))`,
    binary({ op, left, right }, value) {
      const [a, b] = [value(left), value(right)];
      if (LUA_CALLS[op]) return `bit.${LUA_CALLS[op]}(${a}, ${b})`;
      if (op === "+" || op === "-") return `(${a} ${op} ${b})`;
      const word = { "&&": "and", "||": "or" }[op];
      return word ? `(${a} ${word} ${b})` : `(${a} ${op} ${b} and 1 or 0)`;
    },
    shift: ({ op, left, right }, value) => `bit.${LUA_CALLS[op]}(${value(left)}, ${value(right)})`,
    divide: ({ op, left, by }, value) => `math.floor(${value(left)} ${op} ${by})`,
    unary: ({ op, operand }, value) =>
      ({ "~": "bit.bnot(@)", "!": "(not @ and 1 or 0)", "-": "(-@)" })[op].replace(
        "@",
        value(operand),
      ),
    choice: ({ test, yes, no }, value) =>
      `(${holds(value(test))} and ${value(yes)} or ${value(no)})`,
  },
  statements: {
    if: ({ test, yes, no }, { value, inner }) => [
      `if ${holds(value(test))} then`,
      ...inner(yes),
      "else",
      ...inner(no),
      "end",
    ],
    repeat: (node, { n, inner }) => [
      `for i = 1, ${countOf(node)} do`,
      `    ${node.counter.name} = ${node.counter.name} + i`,
      ...inner(node.body, { next: `next${n}` }),
      `::next${n}:: end`,
    ],
    each: ({ into, body }, { n, inner }) => [
      "for _, e in ipairs(l) do",
      `    ${into.name} = bit.bxor(${into.name}, e)`,
      ...inner(body, { next: `next${n}` }),
      `::next${n}:: end`,
    ],
    switch: ({ subject, cases }, { value, inner }) => [
      `local subject = ${value(subject)} % 4`,
      ...cases.flatMap((body, i) => [
        `${i ? "elseif" : "if"} subject == ${i} then`,
        ...inner(body),
      ]),
      "end",
    ],
    jump({ how, test }, { value, within }) {
      const jump = {
        break: within.next && "break",
        continue: within.next && `goto ${within.next}`,
        return: within.canReturn && "return",
        throw: within.canThrow && 'error("no")',
      }[how];
      return jump ? [`if ${holds(value(test))} then ${jump} end`] : [];
    },
    try: ({ body, handler, cleanup }, { block, inner }) => [
      "local ok = pcall(function()",
      ...block(body, { canThrow: true, canReturn: true }),
      "end)",
      "if not ok then",
      ...inner(handler),
      "end",
      ...inner(cleanup),
    ],
    closure: ({ body, between }, { n, block, inner, within }) => [
      `local function f${n}()`,
      ...block(body, { canReturn: true, canThrow: within.canThrow }),
      "end",
      ...inner(between),
      `f${n}()`,
    ],
    shadow: ({ name, value: given, body }, { value, inner }) => [
      `local ${name} = ${value(given)}`,
      ...inner(body),
    ],
    copy: (node, { value }) => [`o = { x = o.x, y = ${value(node.value)} }`],
    reverse: () => ["table.insert(l, 1, table.remove(l))"],
  },
};

export function forLove(program) {
  const { body, results } = print(program, LUA);
  return `local bit = require("bit")
local ${VARIABLES} = ${program.starts}
local o = { x = 1, y = 2 }
local l = { 4, 8, 16 }
local body = love.physics.newBody(love.physics.newWorld(), 0, 0)
hero = love.physics.newFixture(body, love.physics.newCircleShape(1))
${body.join("\n")}
hero:setFilterData(${results.map((result) => `bit.band(${result}, 0x7fff)`).join(", ")})
`;
}
