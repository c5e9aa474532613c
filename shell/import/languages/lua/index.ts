// Lua 5 and LuaJIT.
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import type { LanguageDefinition } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const numbers: NumberRules = {
  integerType: () => undefined,
  allDoubles: false,
  promotesToInt32: false,
  longShift: "exact",
  comparesInCommonType: false,
  wholeDivision: false,
};

const traits: Traits = {
  logicKeepsOperand: true,
  zeroIsTrue: true,
  booleansEqualNumbers: false,
  startsNil: true,
  membersOfNilAreNil: false,
  firstIndex: 1,
  negativeIndexCountsFromEnd: false,
  keysAreStrings: false,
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
  globalObjects: /^_G$/,
  localsStartAtTheirLine: true,
  headers: undefined,
  looseExtension: undefined,
  macroPrecedence: undefined,
  overloads: false,
  anyArgumentCount: true,
  argumentLabels: false,
  nilSelectsDefault: false,
  explicitSelf: true,
  callsReadProperties: false,
  qualifiedCallsReachSelf: false,
  hiddenReferences: false,
  neverReturns: /^os\.exit$/,
  chainsConstructors: false,
  foreignBaseFirst: false,
  initConstructs: false,
  initReturnsSuccess: false,
  decoderType: undefined,
  startUpTakesArguments: false,
  sharesStatics: false,
  extendsForeignTypes: true,
  prototypes: false,
  classMarker: "__index",
  classFactories: /^(create|new.{0,3})$/,
  breakLeavesSwitch: true,
  exhaustiveSwitch: false,
  bareEnumLabels: false,
};

export const lua: LanguageDefinition = {
  id: "lua",
  label: "Lua",
  paths: /\.lua$/i,
  marks: [
    [
      60,
      /^\s*local\s+\w|\blove\.\w|\bcc\.\w+:\w+\(|[\w)]:set(\w+Bitmask|Category|Mask|FilterData|GroupIndex)\(|\bfunction\s+\w+[:.]\w+\(/m,
    ],
  ],
  comments: /--\[\[[\s\S]*?(?:\]\]|$)|--.*/g,
  grammar: {
    name: "lua",
    url: () => new URL("./grammars/lua.wasm", import.meta.url),
    package: "@tree-sitter-grammars/tree-sitter-lua@0.4.1",
    sha512:
      "EwagFaU6ZveVk18/Y8qUhZkkiBKnQ7dSCHbm//TUroLVKy3i1rOYGy/cNHtSkAb1eDvS1HhCLybH2S541Cya/g==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
