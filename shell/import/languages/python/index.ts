// Python 3.
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import type { LanguageDefinition } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./statements.js";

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
  zeroIsTrue: false,
  booleansEqualNumbers: true,
  startsNil: false,
  membersOfNilAreNil: false,
  firstIndex: 0,
  negativeIndexCountsFromEnd: true,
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
  globalObjects: undefined,
  localsStartAtTheirLine: false,
  headers: undefined,
  looseExtension: undefined,
  macroPrecedence: undefined,
  overloads: false,
  anyArgumentCount: true,
  argumentLabels: false,
  nilSelectsDefault: false,
  // The lowering takes `self` out of a method's parameters.
  explicitSelf: false,
  callsReadProperties: false,
  qualifiedCallsReachSelf: false,
  hiddenReferences: false,
  neverReturns: /^(sys\.exit|exit|quit)$/,
  chainsConstructors: false,
  foreignBaseFirst: false,
  initConstructs: false,
  initReturnsSuccess: false,
  decoderType: undefined,
  startUpTakesArguments: false,
  sharesStatics: false,
  extendsForeignTypes: false,
  prototypes: false,
  classMarker: undefined,
  classFactories: undefined,
  breakLeavesSwitch: false,
  exhaustiveSwitch: false,
  bareEnumLabels: false,
};

export const python: LanguageDefinition = {
  id: "python",
  label: "Python",
  paths: /\.pyw?$/i,
  marks: [
    [
      87,
      /\bpymunk\b|\bShapeFilter\(|\.collision_type\b|^\s*(def \w+\(.*:|from [\w.]+ import .*)\s*$/m,
    ],
  ],
  comments: /"""[\s\S]*?"""|#.*/g,
  grammar: {
    name: "python",
    url: () => new URL("./grammars/python.wasm", import.meta.url),
    package: "tree-sitter-python@0.25.0",
    sha512:
      "eCmJx6zQa35GxaCtQD+wXHOhYqBxEL+bp71W/s3fcDMu06MrtzkVXR437dRrCrbrDbyLuUDJpAgycs7ncngLXw==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
