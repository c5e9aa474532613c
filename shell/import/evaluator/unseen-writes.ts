// Whether code that was not followed may have written a variable since the write that was.
import type { Effect } from "./code-index.js";
import { forgetFields } from "./effects.js";
import type { Assignment } from "./file-index.js";
import { forgetLength, itemsOf, seenItems } from "./lists.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
  isPrimitive,
  merge,
  type Obj,
  type Slot,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";

function namesOf(object: Obj): string[] {
  const names: string[] = [];
  for (let at: Obj | undefined = object; at && names.length < 8; at = at.holder) {
    names.push(at.variable ?? at.path);
  }
  return names;
}

function holds({ fields }: Obj, test: (value: Value | undefined) => boolean): boolean {
  for (const { value } of fields.values()) if (test(value)) return true;
  return false;
}

const isFunction = (value: Value | undefined) => hasForm(value, "function");
const holdsObjects = (data: Obj) =>
  holds(data, (value) => hasForm(value, "function", "instance", "foreign"));

/** Gives a test of whether an assignment may be to this owner's field, going by how it is written. */
function reachTest(owner: Obj | undefined, scope: Scope): (site: Assignment) => boolean {
  let names: string[] | undefined;
  let hasMethods: boolean | undefined;
  return ({ owners, onSelf, routine }) => {
    if (!owner) {
      const isPrivate =
        !scope.traits.globalsAreDeclared &&
        routine.unit !== scope.unit &&
        routine.unit.includes.length > 0;
      return (
        owners.every((name) => scope.traits.globalObjects?.test(name)) && !onSelf && !isPrivate
      );
    }
    if (owners.length > 0) {
      names ??= namesOf(owner);
      return (
        owner.form === "instance" ||
        names.includes(owners[0] ?? "") ||
        (owner.form === "class" && owner.path === owners.at(-1))
      );
    }
    if (!onSelf && !scope.traits.implicitSelf) return false;
    if (routine.className)
      return owner
        .lineage()
        .some((o) => (o.variable ?? o.path) === routine.className || o.path === routine.className);
    hasMethods ??= holds(owner, isFunction);
    return routine.unit === scope.unit && hasMethods;
  };
}

/** A variable or field that is being read. A field that nothing has set has no slot. */
export interface Reading {
  name: string;
  slot: Slot | undefined;
  owner: Obj | undefined;
  scope: Scope;
}

/** The same for an owner that the assignment may know under another name. */
function aliasTest({ slot, owner, scope }: Reading): (site: Assignment) => boolean {
  const isHandedOn = (name: string) => scope.machine.codeIndex.isHandedOn(name);
  if (!owner || isFunction(slot?.value) || (owner.variable && !namesOf(owner).some(isHandedOn)))
    return () => false;
  let mayBeSelf: boolean | undefined;
  return ({ owners, onSelf, expr }) => {
    // `enemy.wall = true` is not meant for the number in `categories.wall`.
    const written = expr.kind === "assign" ? expr.value.kind : "";
    if (slot?.value?.kind === "number" && /^(boolean|string|table|function)$/.test(written))
      return false;
    if (onSelf) mayBeSelf ??= owner.lineage().some((each) => holds(each, isFunction));
    return onSelf ? !!mayBeSelf : owners.length > 0;
  };
}

const lastWritten = ({ slot, owner }: Reading) =>
  slot ? Math.max(slot.writtenAt, slot.createdAt) : (owner?.createdAt ?? 0);

const isFresh = ({ slot, owner, scope: { machine } }: Reading) =>
  slot ? slot.entryPoint === machine.entryPoint : (owner?.createdAt ?? 0) > machine.enteredAt;

/** Of `sites`, one in a handler, or in a function that has been called and not followed. */
function unseenWrite(sites: Assignment[], reading: Reading): Assignment | undefined {
  const { slot, owner, scope } = reading;
  const { machine } = scope;
  const { codeIndex, unseen, followed } = machine;
  const [fresh, since] = [isFresh(reading), lastWritten(reading)];
  if (fresh && (machine.unseenUntil < since || owner?.form === "struct")) return undefined;
  const mayHaveRun = ({ routine, expr }: Assignment) => {
    if (fresh) {
      for (const [word, time] of unseen) {
        if (time < since) continue;
        if (
          word === "*"
            ? !routine.isStartup && !machine.isRunning(routine.code)
            : codeIndex.leadsTo(word, routine)
        )
          return true;
      }
      return false;
    }
    if (!routine.isStartup) return true;
    // Another object may start up before this one, and change what they share.
    const isShared = !owner || owner.form === "class";
    return (
      isShared && routine.isFunction && !followed.has(expr) && !machine.isRunning(routine.code)
    );
  };
  const reaches = reachTest(owner, scope);
  return sites.find(
    (site) =>
      (site.expr !== slot?.writer || isCompound(site)) &&
      (!!site.home || reaches(site)) &&
      mayHaveRun(site),
  );
}

const isCompound = ({ expr }: Assignment) => "op" in expr && !!expr.op;

/** Whether a call has been deferred since the last write, or may have been made before it. */
function isBehindDeferred(reading: Reading): boolean {
  const { lastAt, running } = reading.scope.machine.deferred;
  return lastAt > lastWritten(reading) || (!!running && !isFresh(reading));
}

/**
 * Of `sites`, one that a deferred call may have run: any that is in a function. A shared run stands
 * for calls at earlier times, and so cannot trust what has been assigned since the first of them.
 */
function deferredWrite(sites: Assignment[], reading: Reading): Assignment | undefined {
  const { slot, owner, scope } = reading;
  const { deferred, followed } = scope.machine;
  if (!isBehindDeferred(reading)) return undefined;
  const isEarlier = !!deferred.running && !isFresh(reading);
  const reaches = reachTest(owner, scope);
  const reachesByAlias = aliasTest(reading);
  return sites.find((site) => {
    const { expr, routine, home } = site;
    const isRepeat = expr === slot?.writer && routine.isStartup && !isCompound(site);
    const mayHaveRun =
      (routine.isFunction && !isRepeat) ||
      (isEarlier && (followed.get(expr) ?? 0) > deferred.firstAt);
    return mayHaveRun && (!!home || reachesByAlias(site) || reaches(site));
  });
}

const changedAt = ({ at }: Assignment, subject: string): UnknownReason => ({
  code: "changes",
  subject,
  at,
});

const sitesOf = ({ name, slot, scope }: Reading, inside?: Effect) =>
  scope.machine.codeIndex.assignmentsTo(name, slot?.home, inside);

/** Why a deferred call may have put something else in a variable or field. */
function rewrittenBy(reading: Reading): UnknownReason | undefined {
  const { name, slot, owner, scope } = reading;
  if (!isBehindDeferred(reading) || slot?.declaration?.constant) return undefined;
  if (owner?.rewriter && owner.form !== "list" && !isFunction(slot?.value)) return owner.rewriter;
  const { codeIndex } = scope.machine;
  const sites = codeIndex.assignmentsTo(name, slot?.home);
  const change = sites && deferredWrite(sites, reading);
  if (change) return changedAt(change, name);
  const isOpen =
    slot?.value &&
    isPrimitive(slot.value) &&
    (isNewerThanCalls(slot, scope) || (!slot.home && codeIndex.mayBeWrittenByAlias(name)));
  return isOpen ? deferralOf(scope) : undefined;
}

/** Whether, in a shared run, a value was written after the first of the calls that it stands for. */
function isNewerThanCalls(slot: Slot, { machine }: Scope): boolean {
  const { running } = machine.deferred;
  return !!running && slot.entryPoint !== machine.entryPoint && slot.writtenAt > running.since;
}

const deferralOf = ({ machine }: Scope) => machine.deferred.calls.at(-1)?.reason;

/** A variable that some handler assigns may hold anything by the time that other code reads it. */
export function unknownIfReassigned(reading: Reading): Obj | undefined {
  const rewritten = rewrittenBy(reading);
  if (rewritten) return unknown(rewritten, reading.name);
  const sites = reading.slot?.declaration?.constant ? undefined : sitesOf(reading);
  const change = sites && unseenWrite(sites, reading);
  return change && unknown(changedAt(change, reading.name), reading.name);
}

/** An object is taken to stay in its variable, unless the entry point has since deferred a call. */
export function readObject(value: Value, reading: Reading): Value {
  const { deferred, enteredAt } = reading.scope.machine;
  const rewritten = (deferred.running || deferred.lastAt > enteredAt) && rewrittenBy(reading);
  return rewritten ? merge([value, unknown(rewritten, reading.name)], rewritten) : value;
}

/** As for a variable, so for a list, table or struct that is replaced or changed inside. */
export function readData(data: Obj, reading: Reading): Value {
  const { name, slot, scope } = reading;
  const { codeIndex, followed } = scope.machine;
  const rewritten = data.form === "list" ? undefined : rewrittenBy(reading);
  if (rewritten) return holdsObjects(data) ? readObject(data, reading) : unknown(rewritten, name);
  if (!data.rewriter && isBehindDeferred(reading)) openToDeferred(data, reading);
  if (!codeIndex.assignments.has(name)) return data;
  if (data.reason || (data.form !== "list" && holdsObjects(data))) return data;
  const unfollowed = (inside: Assignment["inside"]) => {
    const sites = sitesOf(reading, inside)?.filter(({ expr }) => !followed.has(expr));
    return sites && unseenWrite(sites, reading);
  };
  const replaced = slot?.declaration?.constant ? undefined : unfollowed(undefined);
  if (replaced && data.form !== "list") return unknown(changedAt(replaced, name), name);
  const changed = unfollowed("changes") ?? (data.form === "list" ? replaced : undefined);
  const grown = data.form === "list" && (changed ?? unfollowed("grows"));
  // An end that is known only as a position sees to this itself.
  if (grown && itemsOf(data)) forgetLength(data, changedAt(grown, name), scope);
  if (changed && !holdsObjects(data) && (data.form !== "list" || seenItems(data).length > 0))
    forgetFields(data, changedAt(changed, name), scope);
  return data;
}

/** Notes that a deferred call may have put anything into a collection, and that the next one may. */
function openToDeferred(data: Obj, reading: Reading): void {
  const { codeIndex } = reading.scope.machine;
  const { name, slot } = reading;
  const sites =
    data.form === "list"
      ? codeIndex.assignments.get(name)?.filter(({ home }) => home === slot?.home)
      : // `game.update()` is a call of the table's own method.
        sitesOf(reading, "changes") &&
        (holds(data, isFunction) ? sitesOf(reading, "sets") : sitesOf(reading, "changes"));
  const change = sites && deferredWrite(sites, reading);
  if (change) data.rewriter = changedAt(change, name);
  else if (mayChangeByAlias(data, reading)) data.rewriter = deferralOf(reading.scope);
  data.reason ??= data.rewriter;
}

/** Whether a collection may be changed by code that has it under another name. */
function mayChangeByAlias(data: Obj, { name, slot, scope }: Reading): boolean {
  if (data.isFrozen || (data.form !== "list" && holds(data, isFunction))) return false;
  if (slot?.home) return [...data.fields.values()].some((each) => isNewerThanCalls(each, scope));
  return [name, ...namesOf(data)].some((each) => scope.machine.codeIndex.isHandedOn(each));
}
