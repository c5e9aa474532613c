// All that the evaluator knows about a language: its traits, and the part of its library that
// masks are made with. Each definition in languages/ fills these in.
import type { Func } from "../syntax/ir.js";
import type { Precedence } from "../syntax/precedence.js";
import type { Arguments, Call } from "./machine.js";
import type { Scope } from "./scope.js";
import type { IntegerType, Value } from "./values.js";

export interface NumberRules {
  /** The integer type of that name, if the language has one. */
  integerType(name: string): IntegerType | undefined;
  /** Every number is a double, and bit operators work in 32 signed bits. */
  allDoubles: boolean;
  /** Narrower operands become 32-bit integers. Otherwise a number without a type has no width. */
  promotesToInt32: boolean;
  /** What a shift by the type's width or more does: takes the count modulo that width, and so on. */
  longShift: "wraps" | "undefined" | "exact";
  /** Both sides of a comparison are converted first, so that -1 equals 0xFFFFFFFF. */
  comparesInCommonType: boolean;
  /** `/` on two integers gives an integer. */
  wholeDivision: boolean;
}

/** No trait has a default, so that a new language cannot get one by oversight. */
export interface Traits {
  // Values

  /** `a || b` gives one of its operands, and not a boolean. */
  logicKeepsOperand: boolean;
  zeroIsTrue: boolean;
  /** `true == 1`. */
  booleansEqualNumbers: boolean;
  /** A variable or parameter that was given no value is nil, and not unknown. */
  startsNil: boolean;
  /** A member of nil is nil. The IR has no separate `?.`. */
  membersOfNilAreNil: boolean;
  firstIndex: number;
  /** `list[-1]` is the last item. */
  negativeIndexCountsFromEnd: boolean;
  /** A table's keys come back as strings, even those that were numbers. */
  keysAreStrings: boolean;

  // Types

  /** A declared type converts the value. Otherwise it is only an annotation. */
  typesConvert: boolean;
  /** Assigning a struct copies it. */
  copiesStructs: boolean;
  /** Assigning a list or a dictionary copies it. */
  copiesCollections: boolean;
  /** `Type x;` makes an object. */
  declarationConstructs: boolean;
  /** `{ … }` initializes a number, or an object's fields in order, with zero for the rest. */
  braceInitializers: boolean;
  /** Converting a number to an enum gives that number, and not one of its cases. */
  enumsAreIntegers: boolean;
  /** The bases that make a type a set of bits, which a list of options converts to. */
  optionSetBases: RegExp | undefined;

  // Names

  /** A bare name may mean a member of `self`. */
  implicitSelf: boolean;
  /** So may one with a capital, which otherwise is a type or a constant. */
  capitalizedMembers: boolean;
  /** `_name` means the property `name`. */
  underscoreMeansProperty: boolean;
  /** Other files see what a file declares. Otherwise a global begins when it is assigned. */
  globalsAreDeclared: boolean;
  /** The objects whose members are the globals. */
  globalObjects: RegExp | undefined;
  /** Each declaration makes a new variable, which exists from its line on. */
  localsStartAtTheirLine: boolean;
  /** Files that are included as text, so that their private names are seen by others. */
  headers: RegExp | undefined;
  /** The extension of an import that need not be the file's own. */
  looseExtension: RegExp | undefined;
  /** If macros replace text: the operators, for grouping an expression again afterwards. */
  macroPrecedence: Precedence | undefined;

  // Calls

  /** A second function of one name is an overload, and does not replace the first. */
  overloads: boolean;
  /** A function is called even if the number of arguments does not fit. */
  anyArgumentCount: boolean;
  /** Arguments must carry their parameters' labels. */
  argumentLabels: boolean;
  /** Passing nil selects a parameter's default. */
  nilSelectsDefault: boolean;
  /** A method takes its object as its first argument. */
  explicitSelf: boolean;
  /** Calling a property reads it. */
  callsReadProperties: boolean;
  /** `Base.method()` inside a subclass is a call on `self`. */
  qualifiedCallsReachSelf: boolean;
  /** A function may write to a variable that it is given, though nothing at the call shows it. */
  hiddenReferences: boolean;
  /** The calls that end the program, as they are written: `std.abort`. */
  neverReturns: RegExp;

  // Classes

  /** A constructor that does not call its base's has it called first. */
  chainsConstructors: boolean;
  /** A base class from outside the project is built before any field, whatever constructors do. */
  foreignBaseFirst: boolean;
  /** `Type.init(…)` makes an object. */
  initConstructs: boolean;
  /** An `init` from outside the project gives true, and not its object. */
  initReturnsSuccess: boolean;
  /** A constructor with a parameter of this type is only for loading saved objects. */
  decoderType: string | undefined;
  /** A framework calls the start-up methods of its subclasses even if they take arguments. */
  startUpTakesArguments: boolean;
  /** Assigning a static field through an object changes it for the class. */
  sharesStatics: boolean;
  /** An extension may add to a type from outside the project, and does not just define members. */
  extendsForeignTypes: boolean;
  /** A function can be a class, and assigning its `prototype` gives it a base. */
  prototypes: boolean;
  /** The field that marks a table as a class. */
  classMarker: string | undefined;
  /** The methods that are called on the class itself, though they are not declared static. */
  classFactories: RegExp | undefined;

  // Switches

  /** `break` leaves a switch, and not the loop around it. */
  breakLeavesSwitch: boolean;
  /** One case always matches. */
  exhaustiveSwitch: boolean;
  /** A label names an enum's case without its enum. */
  bareEnumLabels: boolean;
}

/** No value means "not handled". */
export type BuiltIn = (call: Call) => Value | undefined;

/** Each hook is asked only about what the project does not define, and may give no value. */
export interface BuiltIns {
  /** By the path of the call, such as `Object.assign`. The first that matches counts. */
  functions?: [path: RegExp, BuiltIn][];
  method?(call: Call, receiver: Value): Value | undefined;
  property?(owner: Value, name: string, scope: Scope, line: number): Value | undefined;
  /** By its name or dotted path. */
  constant?(path: string, scope: Scope): Value | undefined;
  /** A value as a type of the library takes it, such as a map from a list of pairs. */
  convert?(value: Value, type: string, scope: Scope): Value | undefined;
  /** What a variable of this type holds if it is declared without a value. */
  emptyValue?(type: string, scope: Scope): Value | undefined;
  /** What `forEach` and its kin pass to a function of `count` parameters, if not the item and its key. */
  itemArguments?(item: Value, count: number, scope: Scope): Value[];
  /** Puts arguments that are passed by name in the order of the parameters. A hole is an omitted one. */
  arrange?(func: Func, given: Arguments): Arguments;
  /** Calls `run`, which runs a file, and says what importing it gives, if not its variables. */
  module?(file: Scope, run: () => Value): Value | undefined;
}

export interface Semantics {
  numbers: NumberRules;
  traits: Traits;
  builtIns: BuiltIns;
}
