import type { Body, BodyInput, Field, MaskInput, Shape, Vec2 } from "./types.js";
import type { Session } from "./world-session.js";
import type { WorldBody } from "./world-types.js";

/** The values of the core's `Field`. */
const MASKS = { category: 0, collision: 1, contact: 2 };
type MaskName = keyof typeof MASKS;

/** @internal */
export class BodyHandle implements WorldBody {
  readonly name: string;
  readonly #session: Session;
  readonly #id: number;
  #removed = false;

  constructor(session: Session, id: number, name: string) {
    this.#session = session;
    this.#id = id;
    this.name = name;
  }

  /** Takes the body out of `session`, and returns the id that it had. */
  static remove(body: BodyHandle, session: Session): number {
    if (body.#session !== session) {
      throw session.core.error(
        ["This body is in another world.", "该刚体属于另一个世界。"],
        "body",
      );
    }
    body.#command("masklab_body_remove");
    body.#removed = true;
    return body.#id;
  }

  get shape(): Shape {
    return this.#session.call("masklab_body_shape", this.#liveId());
  }

  get position(): Vec2 {
    return this.#motion(0);
  }
  set position(position: readonly number[]) {
    this.setPosition(position);
  }

  get velocity(): Vec2 {
    return this.#motion(2);
  }
  set velocity(velocity: readonly number[]) {
    this.setVelocity(velocity);
  }

  get angle(): number {
    return this.#motion(3)[1];
  }
  set angle(angle: number) {
    this.setAngle(angle);
  }

  setPosition(position: readonly number[]): void {
    this.#commandWithVector("masklab_body_set_position", position, "position");
  }

  setVelocity(velocity: readonly number[]): void {
    this.#commandWithVector("masklab_body_set_velocity", velocity, "velocity");
  }

  setAngle(angle: number): void {
    this.#command("masklab_body_set_angle", this.#finite(angle, "angle"));
  }

  applyImpulse(impulse: readonly number[]): void {
    this.#commandWithVector("masklab_body_apply_impulse", impulse, "impulse");
  }

  getCategoryBitmask(): number {
    return this.#mask("category");
  }

  getCollisionBitmask(): number {
    return this.#mask("collision");
  }

  getContactTestBitmask(): number {
    return this.#mask("contact");
  }

  setCategoryBitmask(mask: MaskInput): void {
    this.#setMask("category", mask);
  }

  setCollisionBitmask(mask: MaskInput): void {
    this.#setMask("collision", mask);
  }

  setContactTestBitmask(mask: MaskInput): void {
    this.#setMask("contact", mask);
  }

  get<Key extends Field>(field: Key): Required<Body>[Key] {
    const { core } = this.#session;
    const key = core.string(field, "field");
    const value = this.#session.call<Body[Key]>("masklab_body_field", this.#liveId(), key);
    if (value !== undefined) return value as Required<Body>[Key];
    throw core.error(
      [
        'Expected a field that can change a verdict, such as "collision", "group" or "type".',
        '应为能改变判定的字段，如 "collision"、"group" 或 "type"。',
      ],
      "field",
    );
  }

  set<Key extends Field>(field: Key, value: Required<BodyInput>[Key] | null): void {
    this.get(field); // Refuses what is not a field.
    if (value === null) this.#setField(field, "{}");
    else this.#setField(field, this.#bodyWith(field, value));
  }

  #mask(field: MaskName): number {
    return this.#session.invoke("masklab_body_mask", this.#liveId(), MASKS[field]);
  }

  #setMask(field: MaskName, mask: MaskInput): void {
    // 32 bits, signed or not, need no reading.
    if (typeof mask === "number" && (mask === (mask | 0) || mask === mask >>> 0)) {
      this.#command("masklab_body_set_mask", MASKS[field], mask);
    } else {
      this.#setField(field, this.#bodyWith(field, mask));
    }
  }

  #bodyWith(field: Field, value: unknown): string {
    return `{"${field}":${this.#session.core.json(value, field)}}`;
  }

  #setField(field: Field, body: string): void {
    this.#session.call("masklab_body_set_field", this.#liveId(), field, body);
  }

  /** Two neighbours from x, y, the velocity's x and y, and the angle. */
  #motion(index: number): Vec2 {
    const address = this.#session.invoke("masklab_body_motion", this.#liveId());
    const view = new DataView(this.#session.memory, address + 8 * index);
    return [view.getFloat64(0, true), view.getFloat64(8, true)];
  }

  #command(name: string, first?: number, second?: number): void {
    this.#session.core.unwrap(this.#session.invoke(name, this.#liveId(), first, second));
  }

  #commandWithVector(name: string, vector: readonly number[], path: string): void {
    if (typeof vector !== "object" || vector?.length !== 2) {
      throw this.#session.core.wrongType(["[x, y]", " [x, y]"], vector, path);
    }
    this.#command(name, this.#finite(vector[0], path, 0), this.#finite(vector[1], path, 1));
  }

  #finite(value: unknown, path: string, index?: number): number {
    if (Number.isFinite(value)) return value as number;
    const place = index === undefined ? path : `${path}[${index}]`;
    throw this.#session.core.wrongType(["a finite number", "有限的数字"], value, place);
  }

  #liveId(): number {
    if (!this.#removed) return this.#id;
    const name = JSON.stringify(this.name);
    throw this.#session.core.error([`The body ${name} was removed.`, `刚体 ${name} 已被移除。`]);
  }
}
