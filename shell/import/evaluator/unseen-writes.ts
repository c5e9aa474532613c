// Whether code that was not followed may have written a variable since the write that was.
import type { Assignment } from "./code-index.js";
import { forgetFields } from "./effects.js";
import { forgetLength, itemsOf, seenItems } from "./lists.js";
import type { Scope } from "./scope.js";
import {
  hasForm,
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
      return owners.length === 0 && !onSelf && !isPrivate;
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
      (site.inside ? !followed.has(site.expr) : true) &&
      (!!site.home || reaches(site)) &&
      mayHaveRun(site),
  );
}

const isCompound = ({ expr }: Assignment) => "op" in expr && !!expr.op;

/**
 * Of `sites`, one that a deferred call may have run: any that is in a function. A shared run stands
 * for calls at earlier times, and so cannot trust what has been assigned since the first of them.
 */
function deferredWrite(sites: Assignment[], reading: Reading): Assignment | undefined {
  const { slot, owner, scope } = reading;
  const { deferred, followed, codeIndex } = scope.machine;
  const isEarlier = !!deferred.running && !isFresh(reading);
  if (!isEarlier && deferred.lastAt < lastWritten(reading)) return undefined;
  const reaches = reachTest(owner, scope);
  const mayHaveAlias =
    !!owner &&
    !isFunction(slot?.value) &&
    (!owner.variable || namesOf(owner).some((name) => codeIndex.isHandedOn(name)));
  return sites.find((site) => {
    const { expr, routine, home, isIndirect } = site;
    const isRepeat = expr === slot?.writer && routine.isStartup && !isCompound(site);
    const mayHaveRun =
      (routine.isFunction && !isRepeat) ||
      (isEarlier && (followed.get(expr) ?? 0) > deferred.firstAt);
    return mayHaveRun && (!!home || (isIndirect && mayHaveAlias) || reaches(site));
  });
}

const changedAt = ({ at }: Assignment, subject: string): UnknownReason => ({
  code: "changes",
  subject,
  at,
});

const sitesOf = ({ name, slot, scope }: Reading, inside?: Assignment["inside"]) =>
  scope.machine.codeIndex.assignmentsTo(name, slot?.home, inside);

/** A variable that some handler assigns may hold anything by the time that other code reads it. */
export function unknownIfReassigned(reading: Reading): Obj | undefined {
  const sites = reading.slot?.declaration?.constant ? undefined : sitesOf(reading);
  const change = sites && (unseenWrite(sites, reading) ?? deferredWrite(sites, reading));
  return change && unknown(changedAt(change, reading.name), reading.name);
}

/** An object is taken to stay in its variable, unless the entry point has since deferred a call. */
export function readObject(value: Value, reading: Reading): Value {
  const { deferred, enteredAt } = reading.scope.machine;
  const isSuspect =
    (deferred.running || deferred.lastAt > enteredAt) && !reading.slot?.declaration?.constant;
  const sites = isSuspect ? sitesOf(reading) : undefined;
  const change = sites && deferredWrite(sites, reading);
  if (!change) return value;
  const reason = changedAt(change, reading.name);
  return merge([value, unknown(reason, reading.name)], reason);
}

/** As for a variable, so for a list, table or struct that is replaced or changed inside. */
export function readData(data: Obj, reading: Reading): Value {
  const { name, slot, scope } = reading;
  if (data.reason || !scope.machine.codeIndex.assignments.has(name)) return data;
  const { followed } = scope.machine;
  const unfollowed = (inside: Assignment["inside"]) => {
    const sites = sitesOf(reading, inside);
    return (
      sites &&
      (unseenWrite(inside ? sites : sites.filter(({ expr }) => !followed.has(expr)), reading) ??
        deferredWrite(sites, reading))
    );
  };
  const replaced = slot?.declaration?.constant ? undefined : unfollowed(undefined);
  if (replaced && data.form !== "list" && !holdsObjects(data))
    return unknown(changedAt(replaced, name), name);
  const changed = unfollowed("changes") ?? (data.form === "list" ? replaced : undefined);
  const grown = data.form === "list" && (changed ?? unfollowed("grows"));
  // An end that is known only as a position sees to this itself.
  if (grown && itemsOf(data)) forgetLength(data, changedAt(grown, name), scope);
  if (changed && !holdsObjects(data) && (data.form !== "list" || seenItems(data).length > 0))
    forgetFields(data, changedAt(changed, name), scope);
  return data;
}
