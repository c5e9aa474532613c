// Decides what to evaluate, since it is a framework that calls most of a game's code: first every
// file's top level, then whatever matters and has not been reached, callers before their callees.
import { invoke } from "./calls.js";
import { CONSTRUCTORS, episodeOf, isLifecycle } from "./conventions.js";
import { declareFiles, link } from "./declarations.js";
import type { Machine } from "./machine.js";
import { runFile } from "./modules.js";
import { allocate, blindArguments, build, start } from "./objects.js";
import type { Scope } from "./scope.js";
import { type Closure, type Episode, hasForm, type Obj, type Value } from "./values.js";
import { force } from "./variables.js";

/** A method that nothing calls is tried on this many of its class's objects. */
const MOST_RECEIVERS = 200;

export function episode(kind: Episode, scope: Scope, line: number, work: () => void): void {
  const { machine } = scope;
  machine.runEpisode(kind, scope.place({ line }), () => {
    work();
    machine.episode = kind;
    for (let next = machine.newcomers.shift(); next; next = machine.newcomers.shift()) start(next);
  });
  machine.newcomers.length = 0;
}

const isNamespace = ({ parts }: Obj) => /namespace|enum/.test(parts?.[0]?.type.form ?? "");

/** Makes an object of a class, if the game was not seen to. */
function instantiate(klass: Obj, scope: Scope, line: number): void {
  if (scope.machine.instances.has(klass)) return;
  episode({ kind: "setup", name: klass.path }, scope, line, () => {
    if (!isNamespace(klass)) build(link(klass), blindArguments(scope, line));
    for (const slot of klass.fields.values()) force(slot, scope);
  });
}

function receivers({ func, scope }: Closure, holder: Obj | undefined): (Value | undefined)[] {
  if (!holder) return [scope.self];
  const isClass = hasForm(holder, "class", "function") || holder.fields.has("__index");
  const isFactory =
    scope.unit.language === "lua" &&
    /^(create|new)/.test(func.name) &&
    !scope.machine.instances.has(holder) &&
    func.name.length <= 6;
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
  const given = blindArguments(scope, func.line);
  const { holder } = value;

  if (holder && (func.role === "constructor" || CONSTRUCTORS.includes(name))) {
    instantiate(holder, scope, func.line);
    const isDecoder = func.params.some(({ type }) => type === "NSCoder");
    if (!isDue() || isDecoder || func.role !== "constructor") return;
    episode({ kind: "setup", name }, scope, func.line, () =>
      invoke(closure, allocate(holder, given), given),
    );
    return;
  }
  const isPrototypal =
    scope.dialect.numbers === "script" &&
    func.role !== "closure" &&
    (value.fields.size > 0 || value.protos.length > 0);
  if (isPrototypal) instantiate(value, scope, func.line);

  const selves = receivers(closure, holder);
  if (!isDue()) return;
  // A function that was handed to the framework is a handler, unless that only waits for loading.
  const handedTo = value.asset && !isLifecycle(name) ? episodeOf(value.asset) : undefined;
  for (const self of selves) {
    const kind: Episode = handedTo
      ? { kind: handedTo.kind === "setup" ? "setup" : "handler", name: name || handedTo.name }
      : episodeOf(name);
    const args = self && func.params[0]?.name === "self" ? [self] : [];
    episode(kind, scope, func.line, () => invoke(closure, self, { ...given, args }));
  }
}

function rankOf(value: Obj): number {
  const [closure] = value.closures ?? [];
  const [part] = value.parts ?? [];
  if (closure) return closure.scope.machine.survey.rank(closure.func);
  // A class comes after every part of it, so that its own factory is tried before a blind object.
  return part ? Number.MAX_SAFE_INTEGER : 0;
}

/** Yields now and then, with the number of steps known to remain, so that the caller can pause. */
export function* evaluateProject(machine: Machine, prepare: Iterable<unknown>): Generator<number> {
  const { program, survey, host, waiting } = machine;
  survey.finish((word) => host.knows(word));
  const files = [...program.files.values()];
  declareFiles(files);

  let filesLeft = files.length;
  for (const matters of [false, true]) {
    for (const scope of files.filter(({ unit }) => survey.matters(unit) === matters)) {
      episode({ kind: "setup", name: "" }, scope, 1, () => runFile(scope));
      yield --filesLeft + waiting.length;
    }
  }
  for (const _ of prepare) yield waiting.length;

  while (waiting.length > 0) {
    // Of a function that was made many times, as in a loop, each may have its own variables.
    const round = [...new Set(waiting.splice(0))].sort((a, b) => rankOf(a) - rankOf(b));
    const bases = new Set(
      round
        .filter(({ parts }) => parts)
        .flatMap((klass) => {
          const { scope, type } = klass.parts?.[0] ?? {};
          if (scope && type)
            episode({ kind: "setup", name: "" }, scope, type.line, () => link(klass));
          return klass.lineage().slice(1);
        }),
    );
    const subclasses = round.filter(
      (value) => value.parts && !bases.has(value) && value.protos.some(({ parts }) => parts),
    );
    for (const [i, value] of round.entries()) {
      const owner = value.parts ? value : value.holder;
      // A base class is tried through its subclasses, which may fill in what it leaves open.
      for (const klass of owner && bases.delete(owner) ? subclasses : []) {
        const [part] = klass.parts ?? [];
        if (part && klass.lineage().includes(owner as Obj))
          instantiate(klass, part.scope, part.type.line);
      }
      const [part] = value.parts ?? [];
      if (part) instantiate(value, part.scope, part.type.line);
      else enter(value);
      yield round.length - i + waiting.length;
    }
  }
}
