// Spells out the programs of programs.js. Each is valid, ends, and has no undefined behaviour.
import { FILTER, VARIABLES } from "./programs.js";

/** What JavaScript and C++ write alike. A dialect has the rest. */
function print(blocks, dialect) {
  let names = 0;
  const value = (node) =>
    ({
      number: () => node.value,
      variable: () => node.name,
      field: () => `o.${node.name}`,
      item: () => `l[(${value(node.index)} & 7) % 3]`,
      filter: () => dialect.filter(node.name),
      input: () => "input()",
      binary: () => `(${value(node.left)} ${node.op} ${value(node.right)})`,
      shift: () => `((${value(node.left)} & 0xffff) ${node.op} (${value(node.right)} & 15))`,
      divide: () => `(${value(node.left)} ${node.op} ${node.by})`,
      unary: () => `(${node.op}${value(node.operand)})`,
      choice: () => `(${value(node.test)} ? ${value(node.yes)} : ${value(node.no)})`,
    })[node.kind]();

  /** `within` says which jumps are allowed: it has the outermost loop's label, and `canBreak`. */
  const block = (list, within) => `{\n${list.map((node) => statement(node, within)).join("\n")}\n}`;
  const statement = (node, within) => {
    const n = ++names;
    const inner = (list, more) => block(list, { ...within, ...more });
    const inLoop = { canBreak: true, label: within.label ?? `out${n}` };
    const loop = (text) => (within.label ? text : dialect.labeled(inLoop.label, text));
    const shared = {
      assign: () => `${value(node.target)} ${node.op} ${value(node.value)};`,
      if: () => `if (${value(node.test)}) ${inner(node.yes)} else ${inner(node.no)}`,
      repeat: () =>
        loop(`for (${dialect.let} i${n} = 0, n${n} = ${node.count === "input" ? "input()" : node.count}; i${n} < n${n}; i${n}++) {
${node.counter.name} += i${n}; ${inner(node.body, inLoop)} }`),
      each: () =>
        loop(
          `for (${dialect.let} e${n} ${dialect.of} l) { ${node.into.name} ^= e${n}; ${inner(node.body, inLoop)} }`,
        ),
      switch: () => `switch (${value(node.subject)} & 3) {
${node.cases.map((body, i) => `${i === 1 ? "default" : `case ${i}`}: ${inner(body, { canBreak: true })}`).join("\n")} }`,
      jump() {
        const jump = {
          break: within.canBreak && "break",
          continue: within.label && "continue",
          outer: within.label && `${dialect.leave} ${within.label}`,
          return: within.canReturn && "return",
          throw: within.canThrow && "throw 1",
        }[node.how];
        return jump ? `if (${value(node.test)}) ${jump};` : "";
      },
      try: () => `try ${inner(node.body, { canThrow: true })} catch ${dialect.anything} ${inner(node.handler)}
${dialect.finally} ${inner(node.cleanup)}`,
      closure:
        () => `{ ${dialect.let} f${n} = ${dialect.closure(node.copies)} ${block(node.body, { canReturn: true, canThrow: within.canThrow })};
${inner(node.between)} f${n}(); }`,
      shadow: () =>
        `{ ${dialect.let} t${n} = ${value(node.value)}; { ${dialect.let} ${node.name} = ${dialect.number(`t${n}`)}; ${inner(node.body)} } }`,
      tweak: () =>
        node.what === "throws"
          ? within.canThrow
            ? "risky();"
            : ""
          : `tweak(${node.what === "list" ? "l" : "o"});`,
    };
    return (shared[node.kind] ?? dialect[node.kind])(node, { n, value, inner });
  };
  return { value, body: blocks.map((list) => block(list, {})).join("\n") };
}

const JAVASCRIPT = {
  let: "let",
  of: "of",
  leave: "break",
  anything: "",
  finally: "finally",
  number: (text) => text,
  labeled: (label, loop) => `${label}: ${loop}`,
  closure: () => "() =>",
  alias: ({ between, value: given }, { n, value, inner }) =>
    `{ const r${n} = o; ${inner(between)} r${n}.x = ${value(given)}; }`,
  swap: ({ left, right }, { value }) =>
    `[${value(right)}, ${left.name}] = [${left.name}, ${value(right)}];`,
  copy: (node, { value }) => `o = { ...o, y: ${value(node.value)} };`,
  reverse: () => "l.reverse();",
};

function script({ starts, blocks, results }, filter, before, after) {
  const { value, body } = print(blocks, { ...JAVASCRIPT, filter });
  return `let ${VARIABLES.map((name, i) => `${name} = ${starts[i]}`).join(", ")};
let o = { x: 1, y: 2 };
const l = [4, 8, 16];
${before}
${body}
${after(results.map((result) => `${value(result)} & 0xffff`))}`;
}

/** The body is made first, and changed as the program goes. */
export function forMatter(program) {
  const filter = (name) => `hero.collisionFilter.${name === "collision" ? "mask" : name}`;
  return script(
    program,
    filter,
    "const hero = Matter.Bodies.circle(0, 0, 1);\nMatter.Composite.add(world, hero);",
    (results) => FILTER.map((name, i) => `${filter(name)} ^= ${results[i]};`).join("\n"),
  );
}

/** The definition is filled in first, and the fixture made last. */
export function forPlanck(program) {
  const filter = (name) => `def.filter${{ category: "CategoryBits", collision: "MaskBits" }[name]}`;
  return script(
    program,
    filter,
    "const def = { filterCategoryBits: 1, filterMaskBits: 7 };",
    ([category, collision, group]) => `def.filterGroupIndex = ${group} & 0x7fff;
def.filterCategoryBits = ${category} ^ (def.filterCategoryBits & 0xffff);
def.filterMaskBits = ${collision} ^ (def.filterMaskBits & 0xffff);
const hero = world.createBody();
hero.createFixture(new planck.Circle(1), def);`,
  );
}

const CPP = {
  let: "auto",
  of: ":",
  leave: "goto",
  anything: "(...)",
  finally: "",
  number: (text) => `+${text}`,
  labeled: (label, loop) => `{ ${loop} ${label}:; }`,
  closure: (copies) => (copies ? "[=]() mutable" : "[&]()"),
  filter: (name) =>
    `def.filter.${{ category: "categoryBits", collision: "maskBits", group: "groupIndex" }[name]}`,
  alias: ({ target, between, value: given }, { n, value, inner }) =>
    n % 2
      ? `{ auto& r${n} = ${value(target)}; ${inner(between)} r${n} = ${value(given)}; }`
      : `{ auto r${n} = &${value(target)}; ${inner(between)} *r${n} = ${value(given)}; }`,
  swap: ({ left, right }, { n, value }) =>
    `{ auto t${n} = ${left.name}; ${left.name} = ${value(right)}; ${value(right)} = t${n}; }`,
  copy: (node, { n, value }) =>
    `{ Pair p${n} = o; p${n}.y = ${value(node.value)}; mix(p${n}, o.x); }`,
  reverse: () => "std::swap(l[0], l[2]);",
};

export const CPP_PRELUDE = `struct Pair { int x; uint16_t y; };
void mix(Pair from, int& into) { from.x ^= from.y; into = from.x; }
`;

export function forBox2D({ types, starts, blocks, results }, name = "make") {
  const { value, body } = print(blocks, CPP);
  return `void ${name}(b2World* world) {
${VARIABLES.map((variable, i) => `${types[i]} ${variable} = ${starts[i]};`).join("\n")}
Pair o{1, 2};
int l[3] = {4, 8, 16};
b2CircleShape shape;
b2FixtureDef def;
def.shape = &shape;
${body}
${FILTER.map((field, i) => `${CPP.filter(field)} ^= ${value(results[i])};`).join("\n")}
b2BodyDef bodyDef;
b2Body* hero = world->CreateBody(&bodyDef);
hero->CreateFixture(&def);
}`;
}
