import { forget } from "../evaluator/effects.js";
import type { Call, Host, Machine } from "../evaluator/machine.js";
import { placeholder } from "../evaluator/members.js";
import { equal, truth } from "../evaluator/operators.js";
import type { Frame, Scope } from "../evaluator/scope.js";
import {
  boolean,
  hasForm,
  isPrimitive,
  NIL,
  Obj,
  optionsOf,
  placed,
  tick,
  type UnknownReason,
  unknown,
  type Value,
} from "../evaluator/values.js";
import type { Place } from "../types.js";
import { Collider, type Declaration, type Write } from "./collider.js";
import { type Notice, notice } from "./notices.js";

import {
  defaultOf,
  type EngineReader,
  entryOf,
  type FieldAccess,
  type Literal,
  type Project,
  toValue,
} from "./reader.js";

/** Where something happens. A `Call` is one. */
export interface Site {
  scope: Scope;
  line: number;
}

/** A write to a body that the entry point was not seen to make. */
export interface OutsideWrite {
  collider: Collider;
  field: string;
  time: number;
  /** When that entry point was entered. */
  enteredAt: number;
}

const QUERY_DEFAULTS = {
  category: 1,
  collision: -1,
  group: 0,
  types: "static|kinematic|dynamic|character",
  sensors: true,
  solids: true,
};

/** The engine as the game's code sees it: takes the calls that concern bodies, and keeps their state. */
export class Physics implements Host {
  readonly colliders: Collider[] = [];
  readonly declarations: (Declaration & { collider: Collider })[] = [];
  readonly notices: Notice[] = [];
  /** Lines that did not parse, with the fields that they seem to set. */
  readonly unparsed: { frame: Frame | undefined; fields: string[]; reason: UnknownReason }[] = [];
  readonly outsideWrites: OutsideWrite[] = [];
  lastBodyAt = 0;
  readonly project: Project | undefined;
  private readonly byObject = new WeakMap<Obj, Collider>();

  constructor(
    readonly reader: EngineReader,
    readonly machine: Machine,
  ) {
    this.project = reader.project?.open(this);
  }

  isEngineWord(written: string): boolean {
    const { words, setters, properties, calls, usualName } = this.reader;
    return [written, usualName?.(written) ?? written].some(
      (word) =>
        words.test(word) ||
        !!(entryOf(setters, word) ?? entryOf(properties, word) ?? entryOf(calls, word)),
    );
  }

  /** A body. `fields` are those that the call or the class sets. */
  make(site: Site, handle = new Obj("foreign"), fields: Record<string, Literal> = {}): Collider {
    const body = this.add(site, handle, fields, false);
    this.lastBodyAt = body.createdAt;
    return body;
  }

  /** A query that is an object: a node, or the parameters of a cast. */
  makeQuery(
    site: Site,
    handle = new Obj("foreign"),
    fields: Record<string, Literal> = {},
  ): Collider {
    return this.add(site, handle, fields, true);
  }

  /** The query that a call makes. Its handle is the call's result. */
  cast(call: Call, fields: Record<string, Literal> = {}): Collider {
    const result = unknown(call.scope.reason("call", call.name, call), call.path);
    const query = this.makeQuery(call, result, fields);
    // What is then done to the result is done to the body that was hit.
    this.byObject.delete(result);
    return query;
  }

  private add(
    { scope, line }: Site,
    handle: Obj,
    fields: Record<string, Literal>,
    isQuery: boolean,
  ) {
    const { entryPoint, frame } = this.machine;
    const collider = new Collider(handle, scope.place({ line }), entryPoint, frame, scope);
    collider.isQuery = isQuery;
    const defaults = isQuery
      ? { ...QUERY_DEFAULTS, ...this.reader.queryDefaults }
      : this.reader.defaults;
    for (const [field, plain] of Object.entries(defaults))
      collider.slot(field).value = defaultOf(plain);
    for (const [field, plain] of Object.entries(fields))
      this.write(collider, field, toValue(plain), collider.at);
    this.colliders.push(collider);
    this.bind(handle, collider);
    this.machine.spend(20);
    return collider;
  }

  declare(collider: Collider, declaration: Declaration): void {
    this.declarations.push({ ...declaration, collider });
  }

  bind(object: Obj, collider: Collider): void {
    this.byObject.set(object, collider);
  }

  colliderOf(value: Value | undefined): Collider | undefined {
    return value?.kind === "object" ? this.byObject.get(value) : undefined;
  }

  /** The collider that a write to `object` is meant for, which may be one that was never seen made. */
  target(object: Value | undefined, site: Site): Collider | undefined {
    if (object?.kind !== "object") return undefined;
    const known = this.colliderOf(object);
    if (known || !(this.reader.mayBeBody?.(object) ?? object.form === "unknown")) return known;
    return Object.assign(this.add(site, object, {}, false), { isMadeElsewhere: true });
  }

  addPart(whole: Collider, part: Collider): void {
    // Half-written code can add a body to itself.
    for (let at: Collider | undefined = whole; at; at = at.whole) if (at === part) return;
    part.whole = whole;
    whole.parts.push(part);
  }

  /** The colliders that hold `field` for this one. */
  holders(collider: Collider, field: string): Collider[] {
    if (this.reader.shared.includes(field)) return [collider.whole ?? collider];
    return collider.parts.length > 0 ? collider.parts : [collider];
  }

  /** The value at creation. */
  initial(collider: Collider, field: string): Value {
    return this.holders(collider, field)[0]?.slots.get(field)?.value ?? NIL;
  }

  /** The value now. `mayDiffer` says whether a change in some other entry point makes it unknown. */
  read(collider: Collider, field: string, mayDiffer = true): Value {
    const [holder = collider] = this.holders(collider, field);
    const { deferred, enteredAt } = this.machine;
    const call = deferred.calls.at(-1);
    const writtenAt = Math.max(
      holder.slots.get(field)?.writtenAt ?? 0,
      holder.createdAt,
      enteredAt,
    );
    if (call && call.time > writtenAt) return unknown(call.reason);
    const last = holder.changes.findLast((change) => change.field === field);
    if (last?.entryPoint === this.machine.entryPoint) return last.value;
    if (last && mayDiffer) return unknown({ code: "changes", subject: field, at: last.at });
    const value = this.initial(holder, field);
    if (!isPrimitive(value) || !value.isDefault || !holder.isMadeElsewhere || !mayDiffer)
      return value;
    return originOf(holder.handle).reason?.code === "undeclared"
      ? value
      : unknown({ code: "elsewhere", subject: field, at: holder.at });
  }

  /** A write that depends on the old value, such as one that sets a bit. */
  update(collider: Collider, field: string, update: (old: Value) => Value, site: Site): void {
    const value = update(this.read(collider, field, false));
    this.write(collider, field, value, site.scope.place(site), update);
  }

  write(
    collider: Collider,
    field: string,
    given: Value,
    at: Place,
    update?: Write["update"],
  ): void {
    const { machine } = this;
    const { entryPoint } = machine;
    const value = isPrimitive(given) && given.isDefault ? given : placed(given, at);
    const { enteredAt } = machine;
    if (collider.isMadeElsewhere || collider.enteredAt !== enteredAt)
      this.outsideWrites.push({ collider, field, time: tick(), enteredAt });
    if (collider.isMadeElsewhere) {
      const types = [];
      for (let link: Obj | undefined = collider.handle; link; link = link.parent)
        types.push(link.declaredTypes ?? []);
      collider.writes.push({ field, at, entryPoint, types, update: update ?? (() => value) });
    }
    for (const holder of this.holders(collider, field)) {
      const slot = holder.slot(field);
      const isFirst =
        entryPoint.kind === "setup" &&
        (this.project?.starting || (slot.value && isPrimitive(slot.value) && slot.value.isDefault));
      if (holder.entryPoint === entryPoint || slot.entryPoint === entryPoint || isFirst) {
        machine.write(slot, value);
        holder.places.set(field, at);
        if (!holder.isMadeElsewhere) machine.costs.noteWrite(holder.createdAt, machine);
      } else holder.changes.push({ field, value, at, entryPoint });
    }
  }

  apply(collider: Collider, access: FieldAccess, value: Value, { scope, line }: Site): void {
    const at = scope.place({ line });
    if (typeof access === "string") {
      this.write(collider, access, value, at);
      return;
    }
    const [field, on, off] = access;
    const holds = truth(value, scope);
    if (holds === undefined) {
      this.write(collider, field, value, at);
      return;
    }
    const {
      at: passedAt,
      isDefault,
      origin,
    } = isPrimitive(value) ? value : { at, isDefault: false, origin: undefined };
    this.write(
      collider,
      field,
      { ...toValue(holds ? on : off), at: passedAt, isDefault, origin } as Value,
      at,
    );
  }

  private fetch(collider: Collider, access: FieldAccess, scope: Scope): Value {
    const value = this.read(collider, typeof access === "string" ? access : access[0]);
    if (!isPrimitive(value)) return value;
    if (typeof access === "string") return { ...value, at: undefined, isDefault: false };
    return boolean(!!equal(value, toValue(access[1]), scope));
  }

  /** Gives a node its body. One that it had from the same run of code never took part. */
  attach(node: Obj, body: Value, site: Site): void {
    const slot = node.slot("%body");
    const isCertain = this.machine.journal.conditions.length === 0;
    for (const old of optionsOf(slot.value ?? NIL).map((value) => this.colliderOf(value))) {
      if (
        !old ||
        optionsOf(body).includes(old.handle) ||
        old.entryPoint !== this.machine.entryPoint
      )
        continue;
      if (old.isMadeElsewhere && body.kind !== "nil")
        this.notices.push(notice("too-early", { at: old.at }));
      old.isDropped ||= body.kind !== "nil" && (isCertain || old.isMadeElsewhere);
    }
    if (body.kind === "nil" && !isCertain) return;
    for (const option of optionsOf(body)) {
      const collider = this.target(option, site);
      if (collider) collider.node ??= node;
    }
    if (body.kind !== "nil" || slot.entryPoint === this.machine.entryPoint)
      this.machine.write(slot, body);
  }

  private bodyOf(node: Obj, { scope, line }: Site): Value {
    const body = node.fields.get("%body")?.value;
    if (body) return body;
    return placeholder(
      node,
      "physicsBody",
      node.reason ?? scope.reason("unset", "physicsBody", { line }),
      "%body",
    );
  }

  call(written: Call): Value | undefined {
    const { reader } = this;
    const usual = written.extended ? undefined : reader.usualName?.(written.name, written.scope);
    const call =
      usual && usual !== written.name
        ? { ...written, name: usual, path: written.path.replace(/\w+$/, usual) }
        : written;
    const { name, path, receiver, args, scope } = call;
    const special =
      entryOf(reader.calls, name)?.(call, this) ??
      reader.call?.(call, this) ??
      this.project?.call(call);
    if (special) return special;

    const maker = reader.makers?.find(([pattern]) => pattern.test(path));
    if (maker) return this.make(call, undefined, maker[1]).handle;

    const setter = entryOf(reader.setters, name);
    const collider = setter && args[0] ? this.target(receiver, call) : this.colliderOf(receiver);
    if (collider && setter && args[0]) {
      this.apply(collider, setter, args[0], call);
      return receiver;
    }
    const getter =
      entryOf(reader.getters, name) ??
      (scope.traits.callsReadProperties ? entryOf(reader.properties, name) : undefined);
    if (collider && getter) return this.fetch(collider, getter, scope);
    if (receiver?.kind === "object" && reader.link?.get.test(name) && args.length === 0)
      return this.bodyOf(receiver, call);
    if (receiver?.kind === "object" && reader.link?.set.test(name) && args[0]) {
      if (optionsOf(args[0]).some((body) => this.colliderOf(body)) || /body/i.test(name))
        this.attach(receiver, args[0], call);
      return receiver;
    }
    this.escape(call);
    return undefined;
  }

  /** Code that cannot be seen may change a definition that it is given, or a body if it says so. */
  private escape({ name, receiver, args, scope, line }: Call): void {
    const reason = scope.reason("escapes", name, { line });
    const isAboutMasks =
      /^(set|apply|config|init|load|assign|update|add).*(mask|filter|categor|collision|layer|physics)/i.test(
        name,
      ) &&
      !/exception|callback|listener|field|light|camera|render|debug|process|priority|physicsbody|draw|handler/i.test(
        name,
      );
    const isFree =
      !receiver ||
      receiver === scope.self ||
      (hasForm(receiver, "unknown") && /^[A-Z]/.test(receiver.path));
    for (const arg of args) {
      if (
        hasForm(arg, "struct") &&
        this.reader.isDefinition?.(arg.path) &&
        (isAboutMasks || (isFree && /^(fill|read|load|set|config|init|apply|parse)/i.test(name)))
      )
        forget(arg, reason, scope);
    }
    for (const object of isAboutMasks
      ? isFree && args.some((arg) => this.colliderOf(arg))
        ? args
        : [receiver, ...args]
      : []) {
      const collider =
        this.colliderOf(object) ??
        this.colliderOf(object?.kind === "object" ? object.fields.get("%body")?.value : undefined);
      for (const field of collider ? ["category", "collision", "contact"] : []) {
        if (collider && field in this.reader.defaults)
          this.write(collider, field, unknown(reason), reason.at);
      }
    }
  }

  get(object: Obj, written: string, scope: Scope, line: number): Value | undefined {
    const { reader } = this;
    const name = reader.usualName?.(written, scope) ?? written;
    const special = reader.get?.(object, name, this, scope, line);
    if (special) return special;
    if (name === reader.link?.property && !hasForm(object, "class", "table"))
      return this.bodyOf(object, { scope, line });
    const property = entryOf(reader.properties, name);
    const collider = property && this.colliderOf(object);
    if (collider) return this.fetch(collider, property, scope);
    const constant = hasForm(object, "unknown", "instance") ? reader.constant?.(name) : undefined;
    return constant === undefined ? undefined : toValue(constant);
  }

  set(object: Obj, written: string, value: Value, scope: Scope, line: number): boolean {
    const { reader } = this;
    const name = reader.usualName?.(written, scope) ?? written;
    const site = { scope, line };
    if (reader.set?.(object, name, value, this, scope, line)) return true;
    if (name === reader.link?.property) {
      this.attach(object, value, site);
      return true;
    }
    const property = entryOf(reader.properties, name);
    const collider = property && this.target(object, site);
    if (collider) this.apply(collider, property, value, site);
    return !!collider;
  }

  global(name: string, scope: Scope, line: number): Value | undefined {
    const constant = this.reader.constant?.(name);
    return constant === undefined ? this.project?.global(name, scope, line) : toValue(constant);
  }

  resource(path: string, scope: Scope): Value | undefined {
    return this.project?.resource(path, scope);
  }

  /** The body that an object is, or has. */
  carriedBy(object: Obj): Collider | undefined {
    return this.colliderOf(object) ?? this.colliderOf(object.own("%body")?.value);
  }

  isNewBody(object: Obj): boolean {
    const body = this.carriedBy(object);
    return body?.enteredAt === this.machine.enteredAt && !body.isMadeElsewhere;
  }

  forget(object: Obj, reason: UnknownReason): void {
    const { setters, properties, defaults } = this.reader;
    const collider = this.carriedBy(object);
    // What a handler may do later is no part of the scene.
    if (collider?.entryPoint !== this.machine.entryPoint) return;
    const settable = Object.values({ ...setters, ...properties }).map((access) =>
      typeof access === "string" ? access : access[0],
    );
    for (const field of new Set(["category", "collision", "group", ...settable]))
      if (field in defaults) this.write(collider, field, unknown(reason), reason.at);
  }

  noteUnparsed(text: string, scope: Scope, line: number): void {
    const suspects = {
      category: /categor|layer|filter/i,
      collision: /collision_?(bit)?mask|maskBits|\bmask|collidesWith|filter/i,
      contact: /contactTest/i,
      group: /group|filter/i,
      sensor: /sensor/i,
      type: /dynamic|static[^ _]|kinematic/i,
    };
    const fields = Object.entries(suspects).flatMap(([field, words]) =>
      words.test(text) ? field : [],
    );
    const concerns = (text.match(/\w+/g) ?? []).some((word) => this.isEngineWord(word));
    if (concerns)
      this.unparsed.push({
        frame: this.machine.frame,
        fields,
        reason: scope.reason("syntax", "", { line }),
      });
  }

  private since(time: number): Collider[] {
    return this.colliders.slice(
      this.colliders.findLastIndex(({ createdAt }) => createdAt < time) + 1,
    );
  }

  markUnknownSince(since: number, reason: UnknownReason): void {
    for (const collider of this.since(since)) collider.reason = reason;
  }

  discardSince(since: number): void {
    for (const collider of this.since(since))
      collider.isDropped ||=
        !collider.isMadeElsewhere && collider.entryPoint === this.machine.entryPoint;
  }
}

/** The first link of a chain such as `box1->getPhysicsBody()`. */
export function originOf(object: Obj): Obj {
  let origin = object;
  while (origin.parent?.form === "unknown") origin = origin.parent;
  return origin;
}
