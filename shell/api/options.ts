import type { Core } from "./core.js";

/** Reads options that consist of one switch. */
export function onlyOption(core: Core, options: unknown, name: string): boolean {
  if (options === undefined || options === null) return false;
  if (typeof options !== "object") throw core.wrongType(["an object", "对象"], options, "options");
  const { [name]: value = false, ...others } = options as Record<string, unknown>;
  const [stray] = Object.keys(others);
  if (stray !== undefined) {
    throw core.error(
      [`The only option is "${name}".`, `唯一的选项是 "${name}"。`],
      `options.${stray}`,
    );
  }
  if (typeof value === "boolean") return value;
  throw core.wrongType(["true or false", "true 或 false"], value, `options.${name}`);
}
