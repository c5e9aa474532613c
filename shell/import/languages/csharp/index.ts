// C#.
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import { keywordInteger, sizedInteger } from "../common/integers.js";
import { type LanguageDefinition, SLASH_COMMENTS } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const OWN_INTEGERS = new Map([
  ["byte", "uint8"],
  ["sbyte", "int8"],
  ["char", "uint16"],
  ["ulong", "uint64"],
]);

const numbers: NumberRules = {
  integerType: (name) => sizedInteger(OWN_INTEGERS.get(name) ?? name) ?? keywordInteger(name),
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
  membersOfNilAreNil: true,
  firstIndex: 0,
  negativeIndexCountsFromEnd: false,
  keysAreStrings: false,
  typesConvert: true,
  copiesStructs: true,
  copiesCollections: false,
  declarationConstructs: false,
  braceInitializers: false,
  enumsAreIntegers: true,
  optionSetBases: undefined,
  implicitSelf: true,
  capitalizedMembers: true,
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
  neverReturns: /^Environment\.Exit$/,
  chainsConstructors: true,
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
  breakLeavesSwitch: true,
  exhaustiveSwitch: false,
  bareEnumLabels: false,
};

export const csharp: LanguageDefinition = {
  id: "csharp",
  label: "C#",
  paths: /\.cs$/i,
  marks: [
    [
      70,
      /^\s*using\s+(UnityEngine|Godot|System)[\w.]*;|:\s*MonoBehaviour\b|\bPhysics2D\.[A-Z]|\b(Get|Add)Component<|\bpublic\s+partial\s+class\b/m,
    ],
  ],
  comments: SLASH_COMMENTS,
  grammar: {
    name: "c_sharp",
    url: () => new URL("./grammars/c_sharp.wasm", import.meta.url),
    package: "tree-sitter-c-sharp@0.23.1",
    sha512:
      "9zZ4FlcTRWWfRf6f4PgGhG8saPls6qOOt75tDfX7un9vQZJmARjPrAC6yBNCX2T/VKcCjIDbgq0evFaB3iGhQw==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
