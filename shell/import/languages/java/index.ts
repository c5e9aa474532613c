// Java.
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import { keywordInteger, sizedInteger } from "../common/integers.js";
import { type LanguageDefinition, SLASH_COMMENTS } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const numbers: NumberRules = {
  integerType: (name) =>
    name === "char"
      ? { bits: 16, signed: false }
      : (sizedInteger(name) ?? keywordInteger(name.toLowerCase())),
  allDoubles: false,
  promotesToInt32: true,
  longShift: "wraps",
  comparesInCommonType: false,
  wholeDivision: true,
};

const traits: Traits = {
  logicKeepsOperand: false,
  zeroIsTrue: false,
  booleansEqualNumbers: false,
  startsNil: false,
  membersOfNilAreNil: false,
  firstIndex: 0,
  negativeIndexCountsFromEnd: false,
  keysAreStrings: false,
  typesConvert: true,
  copiesStructs: false,
  copiesCollections: false,
  declarationConstructs: false,
  braceInitializers: false,
  enumsAreIntegers: false,
  optionSetBases: undefined,
  implicitSelf: true,
  capitalizedMembers: false,
  underscoreMeansProperty: false,
  globalsAreDeclared: true,
  globalObjects: undefined,
  localsStartAtTheirLine: false,
  headers: undefined,
  looseExtension: undefined,
  macroPrecedence: undefined,
  overloads: true,
  anyArgumentCount: false,
  argumentLabels: false,
  nilSelectsDefault: false,
  explicitSelf: false,
  callsReadProperties: false,
  qualifiedCallsReachSelf: false,
  hiddenReferences: false,
  neverReturns: /^System\.exit$/,
  chainsConstructors: true,
  foreignBaseFirst: false,
  initConstructs: false,
  initReturnsSuccess: false,
  decoderType: undefined,
  startUpTakesArguments: false,
  sharesStatics: true,
  extendsForeignTypes: true,
  prototypes: false,
  classMarker: undefined,
  classFactories: undefined,
  breakLeavesSwitch: true,
  exhaustiveSwitch: false,
  bareEnumLabels: true,
};

export const java: LanguageDefinition = {
  id: "java",
  label: "Java",
  paths: /\.java$/i,
  marks: [
    [
      50,
      /^\s*(package\s+[\w.]+;|import\s+(static\s+)?[\w.*]+;)|\b(FixtureDef|BodyDef|Filter)\s+\w+\s*=\s*new\b|\b(static\s+final|final\s+short)\b|\bBodyType\.\w+Body\b/m,
    ],
    [20, /\bcreateFixture\b/],
  ],
  comments: SLASH_COMMENTS,
  grammar: {
    name: "java",
    url: () => new URL("./grammars/java.wasm", import.meta.url),
    package: "tree-sitter-java@0.23.5",
    sha512:
      "Yju7oQ0Xx7GcUT01mUglPP+bYfvqjNCGdxqigTnew9nLGoII42PNVP3bHrYeMxswiCRM0yubWmN5qk+zsg0zMA==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
