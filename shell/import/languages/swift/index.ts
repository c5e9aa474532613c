// Swift.
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import { sizedInteger, wordInteger } from "../common/integers.js";
import { type LanguageDefinition, SLASH_COMMENTS } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const numbers: NumberRules = {
  integerType: (name) => sizedInteger(name) ?? wordInteger(name),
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
  negativeIndexCountsFromEnd: false,
  keysAreStrings: false,
  typesConvert: true,
  copiesStructs: true,
  copiesCollections: true,
  declarationConstructs: false,
  braceInitializers: false,
  enumsAreIntegers: false,
  optionSetBases: /^OptionSet(Type)?$/,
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
  argumentLabels: true,
  nilSelectsDefault: false,
  explicitSelf: false,
  callsReadProperties: false,
  qualifiedCallsReachSelf: false,
  hiddenReferences: false,
  neverReturns: /^(fatalError|preconditionFailure|abort)$/,
  chainsConstructors: false,
  foreignBaseFirst: false,
  initConstructs: true,
  initReturnsSuccess: false,
  decoderType: "NSCoder",
  startUpTakesArguments: false,
  sharesStatics: true,
  extendsForeignTypes: true,
  prototypes: false,
  classMarker: undefined,
  classFactories: undefined,
  breakLeavesSwitch: true,
  exhaustiveSwitch: true,
  bareEnumLabels: false,
};

export const swift: LanguageDefinition = {
  id: "swift",
  label: "Swift",
  paths: /\.swift$/i,
  marks: [
    [
      75,
      /\bimport (SpriteKit|Foundation|UIKit)\b|\bphysicsBody[?!]|\bSKPhysicsBody\(|:\s*UInt32\b/,
    ],
    [65, /BitMask\b/],
  ],
  comments: SLASH_COMMENTS,
  grammar: {
    name: "swift",
    url: () => new URL("./grammars/swift.wasm", import.meta.url),
    package: "tree-sitter-swift@0.7.1",
    sha512:
      "pneKVTuGamaBsqqqfB9BvNQjktzh/0IVPR54jLB5Fq/JTDQwYHd0Wo6pVyZ5jAYpbztzq+rJ/rpL9ruxTmSoKw==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
