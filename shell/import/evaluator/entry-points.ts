// Decides what to evaluate, since it is a framework that calls most of a game's code: first every
// file's top level, then whatever is relevant and has not been reached, callers before their callees.
import { invoke } from "./calls.js";
import { CONSTRUCTORS, entryPointNamed, isLifecycle } from "./conventions.js";
import { declareFiles, link } from "./declarations.js";
import type { SharedRun } from "./deferred-calls.js";
import { Descent } from "./descent.js";
import type { Machine } from "./machine.js";
import { runFile } from "./modules.js";
import { allocate, build, unknownArguments } from "./objects.js";
import { thinOutLists } from "./open-lists.js";
import type { Scope } from "./scope.js";
import { startPending } from "./start-up.js";
import { type Closure, type EntryPoint, hasForm, NIL, type Obj, type Value } from "./values.js";
import { force } from "./variables.js";

/** A method that nothing calls is tried on this many of its class's objects. */
const MOST_RECEIVERS = 200;

export function runEntryPoint(
  kind: EntryPoint,
  scope: Scope,
  line: number,
  work: () => void,
): void {
  const { machine } = scope;
  if (machine.savesSteps) thinOutLists(machine);
  machine.enter(kind, scope.place({ line }), () => {
    work();
    machine.entryPoint = kind;
    startPending(scope, line);
  });
  machine.pendingInit.length = 0;
}

const isNamespace = ({ parts }: Obj) => /namespace|enum/.test(parts?.[0]?.type.form ?? "");

/** Makes an object of a class, if the game was not seen to. */
function instantiate(klass: Obj, scope: Scope, line: number): void {
  if (scope.machine.instances.has(klass)) return;
  runEntryPoint({ kind: "setup", name: klass.path }, scope, line, () => {
    if (!isNamespace(klass)) build(link(klass), unknownArguments(scope, line));
    for (const slot of klass.fields.values()) force(slot, scope);
  });
}

function receivers({ func, scope }: Closure, holder: Obj | undefined): (Value | undefined)[] {
  if (!holder) return [scope.self];
  const { classMarker, classFactories } = scope.traits;
  const isClass =
    hasForm(holder, "class", "function") || (classMarker && holder.fields.has(classMarker));
  const isFactory = classFactories?.test(func.name) && !scope.machine.instances.has(holder);
  if (!isClass || func.static || isFactory || isNamespace(holder)) return [holder];
  instantiate(holder, scope, func.line);
  const objects = scope.machine.instances.get(holder) ?? [];
  // An override hides this method from the objects that have it.
  const reaches = (object: Obj) => {
    const method = object.find(func.name)?.value;
    return !hasForm(method, "function") || method.holder === holder || !method.holder;
  };
  return objects.filter(reaches).slice(0, MOST_RECEIVERS);
}

function enter(value: Obj): void {
  const [closure] = value.closures ?? [];
  if (!closure) return;
  const { func, scope } = closure;
  const { machine } = scope;
  const isDue = () => !machine.called.has(func) && !func.prototype;
  if (!isDue()) return;
  const name = func.name || (value.variable ?? "");
  const given = unknownArguments(scope, func.line);
  const { holder } = value;

  if (holder && (func.role === "constructor" || CONSTRUCTORS.includes(name))) {
    instantiate(holder, scope, func.line);
    const isDecoder = func.params.some(({ type }) => type && type === scope.traits.decoderType);
    if (!isDue() || isDecoder || func.role !== "constructor") return;
    runEntryPoint({ kind: "setup", name }, scope, func.line, () =>
      invoke(closure, allocate(holder, given), given),
    );
    return;
  }
  const isPrototypal =
    scope.traits.prototypes &&
    func.role !== "closure" &&
    (value.fields.size > 0 || value.protos.length > 0);
  if (isPrototypal) instantiate(value, scope, func.line);

  const selves = receivers(closure, holder);
  if (!isDue()) return;
  // A function that was handed to the framework is a handler, unless that only waits for loading.
  const handedTo =
    value.asset && !isLifecycle(name, machine.framework)
      ? entryPointNamed(value.asset, machine.framework)
      : undefined;
  for (const self of selves) {
    const kind: EntryPoint = handedTo
      ? { kind: handedTo.kind === "setup" ? "setup" : "handler", name: name || handedTo.name }
      : entryPointNamed(name, machine.framework);
    const args = self && func.params[0]?.name === "self" ? [self] : [];
    runEntryPoint(kind, scope, func.line, () => invoke(closure, self, { ...given, args }));
  }
}

/** It stands for calls that may have been made any number of times, or not at all. */
function runShared(run: SharedRun): void {
  const { closure, self, given, isSetup } = run;
  const { func, scope } = closure;
  const { machine } = scope;
  const { line } = func;
  const name = machine.codeIndex.nameOf(func);
  const args = given ? { ...given, scope, line } : unknownArguments(scope, line);
  machine.deferred.running = run;
  runEntryPoint({ kind: isSetup ? "setup" : "other", name, isShared: true }, scope, line, () => {
    run.enteredAt.push(machine.enteredAt);
    const paths = [() => invoke(closure, self, args), () => NIL];
    machine.journal.fork(scope.reason("tooLong", name, func), paths);
  });
  machine.deferred.running = undefined;
}

function rankOf(value: Obj): number {
  const [closure] = value.closures ?? [];
  const [part] = value.parts ?? [];
  if (closure) return closure.scope.machine.codeIndex.rank(closure.func);
  // A class comes after every part of it, so that its own factory is tried before an object with unknown arguments.
  return part ? Number.MAX_SAFE_INTEGER : 0;
}

/** Yields now and then, with the number of steps known to remain, so that the caller can pause. */
export function* evaluateProject(machine: Machine, prepare: Iterable<unknown>): Generator<number> {
  const { program, codeIndex, host, pendingEntryPoints, deferred } = machine;
  codeIndex.finish((word) => host.isEngineWord(word));
  const files = [...program.files.values()];
  declareFiles(files);

  let filesLeft = files.length;
  for (const isRelevant of [false, true]) {
    for (const scope of files.filter(({ unit }) => codeIndex.isRelevant(unit) === isRelevant)) {
      runEntryPoint({ kind: "setup", name: "" }, scope, 1, () => runFile(scope));
      yield --filesLeft + pendingEntryPoints.length;
    }
  }
  for (const _ of prepare) yield pendingEntryPoints.length;

  const descent = new Descent(pendingEntryPoints);
  while (pendingEntryPoints.length > 0 || deferred.dueCount > 0) {
    // Shared runs come last, so that each stands for as many calls as it can.
    const shared = pendingEntryPoints.length === 0 && deferred.takeDue();
    if (shared) {
      runShared(shared);
      yield deferred.dueCount + pendingEntryPoints.length;
    }
    // Of a function that was made many times, as in a loop, each may have its own variables.
    const round = [...new Set(pendingEntryPoints.splice(0))]
      .filter((value) => !descent.repeats(value))
      .sort((a, b) => rankOf(a) - rankOf(b));
    const bases = new Set(
      round
        .filter(({ parts }) => parts)
        .flatMap((klass) => {
          const { scope, type } = klass.parts?.[0] ?? {};
          if (scope && type)
            runEntryPoint({ kind: "setup", name: "" }, scope, type.line, () =>
              descent.from(klass, () => link(klass)),
            );
          return klass.lineage().slice(1);
        }),
    );
    const subclasses = round.filter(
      (value) => value.parts && !bases.has(value) && value.protos.some(({ parts }) => parts),
    );
    for (const [i, value] of round.entries()) {
      const { enteredAt } = machine;
      const owner = value.parts ? value : value.holder;
      // A base class is tried through its subclasses, which may fill in what it leaves open.
      for (const klass of owner && bases.delete(owner) ? subclasses : []) {
        const [part] = klass.parts ?? [];
        if (part && klass.lineage().includes(owner as Obj))
          descent.from(klass, () => instantiate(klass, part.scope, part.type.line));
      }
      const [part] = value.parts ?? [];
      descent.from(value, () =>
        part ? instantiate(value, part.scope, part.type.line) : enter(value),
      );
      // Most are closures of a function that has been read already.
      if (machine.enteredAt > enteredAt) yield round.length - i + pendingEntryPoints.length;
    }
  }
}
