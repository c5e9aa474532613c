import type { Core } from "./core.js";

/** Checks a call's options, which are switches and lists of names, and fills in the defaults. */
export function readOptions<Options extends Record<string, boolean | string[]>>(
  core: Core,
  given: unknown,
  defaults: Options,
): Options {
  if (given === undefined || given === null) return defaults;
  if (typeof given !== "object") throw core.wrongType(["an object", "对象"], given, "options");
  const options: Record<string, unknown> = { ...defaults };
  for (const [name, value] of Object.entries(given)) {
    const path = `options.${name}`;
    if (!Object.hasOwn(defaults, name)) {
      const known = Object.keys(defaults)
        .map((key) => `"${key}"`)
        .join(", ");
      throw core.error(
        [
          `There is no such option. This call has ${known}.`,
          `没有这个选项。此调用的选项有 ${known}。`,
        ],
        path,
      );
    }
    if (value === undefined) continue;
    if (Array.isArray(defaults[name])) {
      if (!Array.isArray(value)) throw core.wrongType(["an array", "数组"], value, path);
      options[name] = Array.from(value, (item, index) => core.string(item, `${path}[${index}]`));
    } else if (typeof value === "boolean") {
      options[name] = value;
    } else {
      throw core.wrongType(["true or false", "true 或 false"], value, path);
    }
  }
  return options as Options;
}
