// C and C++.
import type { NumberRules, Traits } from "../../evaluator/semantics.js";
import { precedenceOf } from "../../syntax/precedence.js";
import { keywordInteger, sizedInteger, wordInteger } from "../common/integers.js";
import { type LanguageDefinition, SLASH_COMMENTS } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const numbers: NumberRules = {
  integerType(name) {
    const plain = name.replace(/^std\./, "");
    // A bit-field, as `unsigned:3`.
    const [, base, width] = /^(.+):(\d+)$/.exec(plain) ?? [];
    if (base) return { bits: Number(width), signed: numbers.integerType(base)?.signed ?? false };
    return sizedInteger(plain) ?? wordInteger(plain) ?? keywordInteger(plain);
  },
  allDoubles: false,
  promotesToInt32: true,
  longShift: "undefined",
  comparesInCommonType: true,
  wholeDivision: true,
};

const traits: Traits = {
  logicKeepsOperand: false,
  zeroIsTrue: false,
  booleansEqualNumbers: true,
  startsNil: false,
  membersOfNilAreNil: false,
  firstIndex: 0,
  negativeIndexCountsFromEnd: false,
  keysAreStrings: false,
  typesConvert: true,
  copiesStructs: true,
  copiesCollections: true,
  declarationConstructs: true,
  braceInitializers: true,
  enumsAreIntegers: true,
  optionSetBases: undefined,
  implicitSelf: true,
  capitalizedMembers: false,
  underscoreMeansProperty: false,
  globalsAreDeclared: true,
  globalObjects: undefined,
  localsStartAtTheirLine: false,
  headers: /\.(h\w*|inl|pch)$/,
  looseExtension: undefined,
  macroPrecedence: precedenceOf("* / % , + - , << >> , < <= > >= , == != , & , ^ , | , && , ||"),
  overloads: true,
  anyArgumentCount: false,
  argumentLabels: false,
  nilSelectsDefault: false,
  explicitSelf: false,
  callsReadProperties: false,
  qualifiedCallsReachSelf: true,
  hiddenReferences: true,
  neverReturns: /^(std\.)?(abort|exit|terminate)$/,
  chainsConstructors: true,
  foreignBaseFirst: false,
  initConstructs: false,
  initReturnsSuccess: true,
  decoderType: undefined,
  startUpTakesArguments: false,
  sharesStatics: true,
  extendsForeignTypes: false,
  prototypes: false,
  classMarker: undefined,
  classFactories: undefined,
  breakLeavesSwitch: true,
  exhaustiveSwitch: false,
  bareEnumLabels: false,
};

export const cpp: LanguageDefinition = {
  id: "cpp",
  label: "C++",
  paths: /\.(c|cc|cpp|cxx|c\+\+|h|hh|hpp|hxx|inl|ipp|pch)$/i,
  // Such as nlohmann's json.hpp and the stb headers.
  isLibrary: (text) =>
    text.length > 200_000 &&
    !/^\s*#\s*include\s*"/m.test(text) &&
    /\bLicen[cs]ed under\b|\bMIT Licen[cs]e\b|\bpublic domain\b/i.test(text.slice(0, 5000)),
  marks: [
    [40, /^\s*#\s*(include|define|pragma)\b|\w->\w|\w::\w|\bb2\w+\s+\w+\s*[;={]/m],
    [10, /[;{]/],
  ],
  comments: SLASH_COMMENTS,
  grammar: {
    name: "cpp",
    url: () => new URL("./grammars/cpp.wasm", import.meta.url),
    package: "tree-sitter-cpp@0.23.4",
    sha512:
      "qR5qUDyhZ5jJ6V8/umiBxokRbe89bCGmcq/dk94wI4kN86qfdV8k0GHIUEKaqWgcu42wKal5E97LKpLeVW8sKw==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
