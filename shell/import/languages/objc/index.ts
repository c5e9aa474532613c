// Objective-C, which is C with messages.
import type { Traits } from "../../evaluator/semantics.js";
import { cpp } from "../c/index.js";
import { type LanguageDefinition, SLASH_COMMENTS } from "../definition.js";
import { builtIns } from "./built-ins.js";
import { lowering } from "./lowering.js";

const { numbers } = cpp;

const traits: Traits = {
  ...cpp.traits,
  copiesCollections: false,
  hiddenReferences: false,
  capitalizedMembers: false,
  underscoreMeansProperty: true,
  argumentLabels: true,
  callsReadProperties: true,
  qualifiedCallsReachSelf: false,
  chainsConstructors: false,
  initReturnsSuccess: false,
  decoderType: "NSCoder",
  extendsForeignTypes: true,
};

export const objc: LanguageDefinition = {
  id: "objc",
  label: "Objective-C",
  paths: /\.mm?$/i,
  marks: [
    [
      80,
      /@(interface|implementation)\b|\[SK\w+ \w|^\s*[-+]\s*\(\w+[ *]*\)\s*\w|\b(YES|NO);|\[[\w.]+ set\w+BitMask:/m,
    ],
    [70, /BitMask\b[^;{}]*;/],
  ],
  comments: SLASH_COMMENTS,
  claims: (named, text) =>
    named === cpp && /^\s*(@interface|@protocol|#import)\b|\bNS_(ENUM|OPTIONS)\b/m.test(text),
  grammar: {
    name: "objc",
    url: () => new URL("./grammars/objc.wasm", import.meta.url),
    package: "tree-sitter-objc@3.0.2",
    sha512:
      "Hs0ohmx1u5M+0K7efoW+dv/corhBsfjftfIYLtp7dSGeJ+Zj4c33tDIboBYLs6qijRlz6wtHFxa0YX+FibLulA==",
  },
  lowering,
  numbers,
  traits,
  builtIns,
};
