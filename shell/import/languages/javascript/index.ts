// JavaScript and TypeScript, in files of their own or in a page.
import type { Scope } from "../../evaluator/scope.js";
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import { type LanguageDefinition, SLASH_COMMENTS } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { scriptsOf } from "./html.js";
import { lowering } from "./lowering.js";

const numbers: NumberRules = {
  integerType: () => undefined,
  allDoubles: true,
  promotesToInt32: true,
  longShift: "wraps",
  comparesInCommonType: false,
  wholeDivision: false,
};

const traits: Traits = {
  logicKeepsOperand: true,
  zeroIsTrue: false,
  booleansEqualNumbers: false,
  startsNil: true,
  membersOfNilAreNil: true,
  firstIndex: 0,
  negativeIndexCountsFromEnd: false,
  keysAreStrings: true,
  typesConvert: false,
  copiesStructs: false,
  copiesCollections: false,
  declarationConstructs: false,
  braceInitializers: false,
  enumsAreIntegers: false,
  optionSetBases: undefined,
  implicitSelf: false,
  capitalizedMembers: false,
  underscoreMeansProperty: false,
  globalsAreDeclared: false,
  globalObjects: /^(window|globalThis|global)$/,
  localsStartAtTheirLine: false,
  headers: undefined,
  looseExtension: /\.[cm]?[jt]sx?$/,
  macroPrecedence: undefined,
  overloads: false,
  anyArgumentCount: true,
  argumentLabels: false,
  nilSelectsDefault: true,
  explicitSelf: false,
  callsReadProperties: false,
  qualifiedCallsReachSelf: false,
  hiddenReferences: false,
  neverReturns: /^process\.(abort|exit)$/,
  chainsConstructors: false,
  foreignBaseFirst: false,
  initConstructs: false,
  initReturnsSuccess: false,
  decoderType: undefined,
  startUpTakesArguments: true,
  sharesStatics: false,
  extendsForeignTypes: true,
  prototypes: true,
  classMarker: undefined,
  classFactories: undefined,
  breakLeavesSwitch: true,
  exhaustiveSwitch: false,
  bareEnumLabels: false,
};

const shared = { marks: [], comments: SLASH_COMMENTS, lowering, numbers, traits, builtIns };

export const javascript: LanguageDefinition = {
  ...shared,
  id: "javascript",
  label: "JavaScript",
  paths: /\.([cm]?js|jsx)$/i,
  mayBeMinified: true,
  grammar: {
    name: "javascript",
    url: () => new URL("./grammars/javascript.wasm", import.meta.url),
    package: "tree-sitter-javascript@0.25.0",
    sha512:
      "1fCbmzAskZkxcZzN41sFZ2br2iqTYP3tKls1b/HKGNPQUVOpsUxpmGxdN/wMqAk3jYZnYBR1dd/y/0avMeU7dw==",
  },
};

const typescript: LanguageDefinition = {
  ...shared,
  id: "typescript",
  label: "TypeScript",
  paths: /\.[cm]?ts$/i,
  marks: [
    [
      30,
      /\b(const|let|var)\s+[\w{[][^;=]*=|=>|\bthis\.|\bcollisionFilter\b|\bBodies\.|\bfilter\w+Bits\b|\bset(CollisionCategory|CollidesWith)\b|\bphysics\.add\./,
    ],
  ],
  grammar: {
    name: "typescript",
    url: () => new URL("./grammars/typescript.wasm", import.meta.url),
    package: "tree-sitter-typescript@0.23.2",
    sha512:
      "e04JUUKxTT53/x3Uq1zIL45DoYKVfHH4CZqwgZhPg5qYROl5nQjV+85ruFzFGZxu+QeFVbRTPDRnqL9UbU4VeA==",
  },
};

const tsx: LanguageDefinition = {
  ...shared,
  id: "tsx",
  label: "TSX",
  paths: /\.tsx$/i,
  grammar: {
    ...typescript.grammar,
    name: "tsx",
    url: () => new URL("./grammars/tsx.wasm", import.meta.url),
  },
};

const html: LanguageDefinition = {
  ...typescript,
  id: "html",
  label: "HTML",
  paths: /\.(html?|vue|svelte)$/i,
  marks: [[90, /^\s*<(!doctype|html|script)\b/im]],
  extract: scriptsOf,
};

export const JAVASCRIPT_FAMILY: readonly LanguageDefinition[] = [javascript, typescript, tsx, html];

export const isJavaScript = (scope: Scope): boolean => scope.traits === traits;
