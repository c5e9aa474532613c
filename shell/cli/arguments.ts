// From the words of a command line to a command, its operands and its flags.
import { parseArgs } from "node:util";
import type { Command, Flags, Option } from "./command.js";
import { UsageError } from "./errors.js";
import { GLOBAL_OPTIONS } from "./options.js";

interface GivenOption {
  name: string;
  rawName: string;
  value: string | undefined;
  inlineValue: boolean | undefined;
}

/** A command line, split up but not yet checked, so that `--help` and `--lang` always work. */
export class Arguments implements Flags {
  readonly words: string[];
  readonly #given: GivenOption[];

  constructor(args: string[], commands: Command[]) {
    const known = [...GLOBAL_OPTIONS, ...commands.flatMap((command) => command.options)];
    const options = Object.fromEntries(
      known.map(({ name, short, value }) => [
        name,
        { type: value ? "string" : "boolean", ...(short && { short }) } as const,
      ]),
    );
    const { positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
    this.words = positionals;
    this.#given = tokens.filter((token) => token.kind === "option");
  }

  has(option: Option): boolean {
    return this.#given.some(({ name }) => name === option.name);
  }

  value(option: Option): string | undefined {
    return this.values(option).at(-1);
  }

  values(option: Option): string[] {
    return this.#given.flatMap(({ name, value }) => (name === option.name ? (value ?? []) : []));
  }

  /** Throws a `UsageError` unless this is a proper call of `command`. */
  check(command: Command, operands: string[]): void {
    const accepted = [...command.options, ...GLOBAL_OPTIONS];
    for (const given of this.#given) {
      const option = accepted.find(({ name }) => name === given.name);
      if (!option) {
        throw new UsageError([
          `${command.name} has no option ${given.rawName}.`,
          `${command.name} 没有 ${given.rawName} 选项。`,
        ]);
      }
      checkValue(option, given);
    }
    for (const option of accepted) {
      const flag = `--${option.name}`;
      if (option.required && !this.has(option)) throw missing(`${flag} ${option.value}`);
      if (!option.repeatable && this.values(option).length > 1) {
        throw new UsageError([`${flag} is given twice.`, `${flag} 重复出现。`]);
      }
    }
    checkOperands(command, operands);
  }
}

function checkValue(option: Option, { rawName, value, inlineValue }: GivenOption): void {
  if (!option.value && value !== undefined) {
    throw new UsageError([`${rawName} takes no value.`, `${rawName} 不接受值。`]);
  }
  const tookNextOption = !inlineValue && value?.startsWith("--");
  if (option.value && (!value || tookNextOption)) {
    throw new UsageError([`${rawName} needs a value.`, `${rawName} 需要一个值。`]);
  }
}

function checkOperands(command: Command, operands: string[]): void {
  const absent = command.operands.slice(operands.length).filter((name) => !name.startsWith("["));
  if (absent.length > 0) throw missing(absent.join(" "));
  const extra = operands[command.operands.length];
  if (extra !== undefined && !command.operands.at(-1)?.endsWith("…")) {
    throw new UsageError([`"${extra}" is one argument too many.`, `多了一个参数“${extra}”。`]);
  }
}

function missing(what: string): UsageError {
  return new UsageError([`Missing ${what}.`, `缺少 ${what}。`]);
}
