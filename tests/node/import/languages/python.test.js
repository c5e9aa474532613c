import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "masklab/import";
import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

const program = (before, value) => `import pymunk
${before}
hero = pymunk.Circle(pymunk.Body(), 1)
hero.filter = pymunk.ShapeFilter(categories=${value})`;

const FLAGS = `from enum import IntFlag, auto
class Kind(IntFlag):
    HERO = auto()
    WALL = auto()
    SOLID = HERO | WALL
    COIN = auto()`;

const BASE = `class Base:
    BITS = 2
    def __init__(self, bits=BITS):
        self.bits = bits
    def get(self):
        return self.bits
`;

testCategories("level.py", program, [
  ["numbers have no width", "", "(1 << 40 >> 38) | 0b1_0 | 0o10", 14],
  ["division rounds down", "", "7 // 2 + -7 % 4 + 2 ** 3", 12],
  ["~ is negative", "", "pymunk.ShapeFilter.ALL_MASKS() & ~1", 0xffff_fffe],
  ["and/or give an operand", "", "(0 or 2) and 4", 4],
  ["an empty collection is false", "a = []\nb = {}", "2 if a else 4 if b else 8", 8],
  ["comparisons chain", "", "2 if 1 < 2 < 2 else 4 if 3 not in (1, 2) else 8", 4],
  ["a branch shares its variables", "if True:\n    bits = 2", "bits", 2],
  ["a local hides a global", "bits = 2\ndef f():\n    bits = 4\nf()", "bits", 2],
  ["global writes it", "bits = 2\ndef f():\n    global bits\n    bits = 4\nf()", "bits", 4],
  [
    "nonlocal writes the outer local",
    "def f():\n    n = 1\n    def g():\n        nonlocal n\n        n <<= 1\n    g()\n    g()\n    return n",
    "f()",
    4,
  ],
  ["a later def replaces one", "def f(): return 2\na = f()\ndef f(): return 4", "a | f()", 6],
  ["a default is worked out once", "a = 2\ndef f(b=a): return b\na = 4", "f()", 2],
  ["a lambda keeps its default", "fs = [lambda i=i: 1 << i for i in range(3)]", "fs[1]()", 2],
  ["a closure sees the last pass", "fs = [lambda: 1 << i for i in range(3)]", "fs[0]()", 4],
  ["keywords", "def f(a, b=1, *, c=2): return a * 100 + b * 10 + c", "f(c=3, a=4)", 413],
  [
    "stars",
    "def f(a, b, c=0): return a | b | c\ndef g(*args, **more): return f(*args, **more)",
    "g(1, 2, c=8)",
    11,
  ],
  ["unknown keywords may pass anything", "def f(a=2): return a", "f(**load())", "unknown"],
  ["unpacking", "a, (b, c), *d, e = 1, [2, 4], 8, 16, 32\na, b = b, a", "a + c + d[-1] + e", 54],
  ["range unpacks", "A, B, C = (1 << i for i in range(3))", "C", 4],
  ["a loop's variable outlives it", "for i in range(2, 9, 3): pass", "i", 8],
  ["else of a loop", "a = 1\nfor i in [1]:\n    if i: break\nelse:\n    a = 2", "a", 1],
  ["while", "a = 1\nwhile a < 5:\n    a *= 2\nelse:\n    a |= 1", "a", 9],
  ["a dictionary", "bits = {n: 1 << i for i, n in enumerate(['a', 'b'])}", "bits['b']", 2],
  [
    "items and get",
    "d = dict(a=1, b=4)\nm = 0\nfor k, v in d.items(): m |= v",
    "m | d.get('c', 8)",
    13,
  ],
  ["a list grows in place", "a = [1]\nb = a\nb += [2]\nb.append(4)", "sum(a[1:])", 6],
  ["a set has no repeats", "", "sum({1, 2, 2})", 3],
  ["reduce", "import operator\nfrom functools import reduce", "reduce(operator.or_, [1, 4])", 5],
  ["f-strings", "d = {'a1': 4}\nn = 1", "d[f'a{n}']", 4],
  ["match", "match 2:\n    case 1 | 2:\n        a = 4\n    case _:\n        a = 8", "a", 4],
  ["a pattern is not guessed", "a = 1\nmatch [2]:\n    case [a]:\n        pass", "a", "unknown"],
  [
    "try",
    "try:\n    raise ValueError()\nexcept ValueError as e:\n    a = 2\nfinally:\n    a |= 1",
    "a",
    3,
  ],
  ["a walrus", "if (a := 4) > 1: pass", "a", 4],
  ["flags count in bits", FLAGS, "Kind.SOLID | Kind.COIN.value", 7],
  ["a flag's inverse stays within its enum", FLAGS, "~Kind.WALL", 5],
  ["an enum iterates", FLAGS, "sum(kind for kind in Kind) + Kind['COIN']", 11],
  ["a class attribute is a default", BASE, "Base().get()", 2],
  [
    "super and an explicit base",
    `${BASE}class A(Base):\n    def __init__(this):\n        super().__init__(bits=4)\n    def get(self):\n        return Base.get(self) | 1`,
    "A().get()",
    5,
  ],
  [
    "class methods see the subclass",
    "class A:\n    B = 1\n    @classmethod\n    def b(cls, n): return cls.B << n\n    @staticmethod\n    def c(n): return n\nclass D(A):\n    B = 2",
    "D.b(1) | D().b(2) | D.c(1)",
    13,
  ],
  [
    "properties",
    "class A:\n    @property\n    def b(self): return self._b\n    @b.setter\n    def b(self, v): self._b = v * 2\na = A()\na.b = 2",
    "a.b",
    4,
  ],
  [
    "a method stays bound",
    `${BASE}    def getter(self):\n        return self.get\nf = Base(8).getter()`,
    "f()",
    8,
  ],
  ["a method taken from outside is not guessed", `${BASE}f = Base(8).get`, "f()", "unknown"],
  [
    "a dataclass",
    "from dataclasses import dataclass, field\n@dataclass\nclass A:\n    a: int\n    b: int = 2\n    c: list = field(default_factory=list)",
    "A(4).a | A(1).b | A(1, b=8).b | len(A(1).c)",
    14,
  ],
  ["a decorator", "def twice(f): return lambda: f() * 2\n@twice\ndef f(): return 2", "f()", 4],
  ["setattr", `${BASE}a = Base()\nsetattr(a, 'bits', 4)`, "getattr(a, 'bits')", 4],
  ["__dict__", `${BASE}a = Base()\na.__dict__.update(bits=4)`, "a.bits", 4],
  ["__dict__ by key", `${BASE}a = Base()\na.__dict__['bits'] = 4`, "a.bits", 4],
  ["the file that nothing imports is main", "a = 1\nif __name__ == '__main__':\n    a = 2", "a", 2],
  ["a generator is not run", "def f():\n    yield 2", "next(f())", "unknown"],
  ["a slice that is assigned", "a = [1, 2]\na[:1] = [4]", "a[0]", "unknown"],
  ["a list that is sorted", "a = [2, 1]\na.sort()", "a[0]", "unknown"],
  ["exec may write anything", "a = 1\nexec('a = 2')", "a", "unknown"],
  ["a handler's write", "a = 1\ndef f():\n    global a\n    a = 2\nrun(f)", "a", "unknown"],
]);

test("modules and packages are found in each way", async () => {
  const files = {
    "game/__init__.py": "from .bits import WALL as SOLID",
    "game/bits.py":
      "HERO, WALL, COIN, GEM, KEY = 1, 2, 4, 8, 16\nif __name__ == '__main__':\n    HERO = 64",
    "game/things/more.py": "from ..bits import *\nfrom .. import bits\nLOOT = COIN | bits.GEM",
    "main.py": program(
      "import game.bits\nimport game.bits as b\nfrom game import SOLID\nfrom game.things import more",
      "game.bits.HERO | SOLID | more.LOOT | b.KEY",
    ),
  };
  const { scene } = await importSources(
    Object.entries(files).map(([path, text]) => ({ path, text })),
  );
  assert.equal(scene.bodies[0].category, 31);
  assert.deepEqual(scene.categories, ["HERO", "WALL", "COIN", "GEM", "KEY"]);
});

testSpans(
  "level.py",
  `# 金币😀
print("金币😀"); hero.filter = pymunk.ShapeFilter(mask=Kind.hero | 0x10)`,
  ["binary Kind.hero | 0x10", "member Kind.hero", "number 0x10"],
);
