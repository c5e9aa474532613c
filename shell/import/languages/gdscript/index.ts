// GDScript of Godot 3 and 4.

import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import { sizedInteger } from "../common/integers.js";
import type { LanguageDefinition } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const numbers: NumberRules = {
  integerType: (name) => (name === "int" ? { bits: 64, signed: true } : sizedInteger(name)),
  allDoubles: false,
  promotesToInt32: false,
  longShift: "exact",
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
  negativeIndexCountsFromEnd: true,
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
  anyArgumentCount: true,
  argumentLabels: false,
  nilSelectsDefault: false,
  explicitSelf: false,
  callsReadProperties: false,
  qualifiedCallsReachSelf: false,
  hiddenReferences: false,
  neverReturns: /^OS\.crash$/,
  chainsConstructors: false,
  foreignBaseFirst: true,
  initConstructs: false,
  initReturnsSuccess: false,
  decoderType: undefined,
  startUpTakesArguments: false,
  sharesStatics: true,
  extendsForeignTypes: true,
  prototypes: false,
  classMarker: undefined,
  classFactories: undefined,
  breakLeavesSwitch: false,
  exhaustiveSwitch: false,
  bareEnumLabels: false,
};

export const gdscript: LanguageDefinition = {
  id: "gdscript",
  label: "GDScript",
  paths: /\.gd$/i,
  marks: [
    [
      85,
      /^\s*(extends\s+[\w"]|class_name\s|func\s+\w+\(.*\)(\s*->\s*\w+)?:)|\b(set_)?collision_(layer|mask)/m,
    ],
  ],
  comments: /#.*/g,
  grammar: {
    name: "gdscript",
    url: () => new URL("./grammars/gdscript.wasm", import.meta.url),
    package: "tree-sitter-gdscript@6.1.0",
    sha512:
      "Uy5+GWLkec2JaS1mamiJYsC9j/JoW2FxFq4bnji95gyTtMTsqO6+RSVIaBTU/vRGSNEi3PVDZzyV0j3B4RdntA==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
