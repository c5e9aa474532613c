#!/usr/bin/env node
import { MaskLabError } from "../api/error.js";
import { load } from "../api/index.js";
import { findLanguage, type Language, type Phrase, say as sayIn } from "../text/language.js";
import { Arguments } from "./arguments.js";
import { type Command, Exit } from "./command.js";
import { COMMANDS, DEFAULT_COMMAND } from "./commands/all.js";
import { FileError, UsageError } from "./errors.js";
import { showHelp, showOverview, usageOf } from "./help.js";
import { HELP, LANG, SHOW_VERSION } from "./options.js";
import { styled, Terminal } from "./terminal.js";

/** scripts/build/cli.js fills this in. */
declare const VERSION: string;

const flags = new Arguments(process.argv.slice(2), COMMANDS);
const language = chooseLanguage();
const say = (phrase: Phrase) => sayIn(language, phrase);
const out = new Terminal(process.stdout);
const err = new Terminal(process.stderr);

// A reader that has seen enough, such as `head`, is no failure and changes no verdict.
process.stdout.on("error", ({ code, message }: NodeJS.ErrnoException) => {
  if (code === "EPIPE") return;
  err.line(`masklab: ${say(["Could not write the output: ", "无法写出结果："])}${message}`);
  process.exit(Exit.badInput);
});
// There is nowhere left to report this.
process.stderr.on("error", () => {});
process.exitCode = await main().catch(report);

async function main(): Promise<Exit> {
  const askedByWord = flags.words[0] === "help";
  const [name, ...operands] = flags.words.slice(askedByWord ? 1 : 0);
  const command = name === undefined ? DEFAULT_COMMAND : findCommand(name);

  if (flags.has(SHOW_VERSION)) {
    out.line(VERSION);
  } else if (!askedByWord && !flags.has(HELP)) {
    flags.check(command, operands);
    checkLanguage();
    const lab = await load({ lang: language });
    return command.run({ lab, language, say, flags, out, err }, ...operands);
  } else if (name === undefined) {
    showOverview({ out, say }, COMMANDS);
  } else {
    showHelp({ out, say }, command);
  }
  return Exit.fine;
}

function findCommand(name: string): Command {
  const found = COMMANDS.find((command) => command.name === name);
  if (found) return found;
  const names = COMMANDS.map((command) => command.name);
  throw new UsageError([
    `"${name}" is not a command. The commands are ${names.join(", ")}.`,
    `没有“${name}”这个命令。可用的命令：${names.join("、")}。`,
  ]);
}

function chooseLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG: locale } = process.env;
  return findLanguage(flags.value(LANG) || LC_ALL || LC_MESSAGES || locale || "en") ?? "en";
}

function checkLanguage(): void {
  const tag = flags.value(LANG);
  if (tag === undefined || findLanguage(tag)) return;
  throw new UsageError([
    `--lang takes en or zh-CN, not "${tag}".`,
    `--lang 只能是 en 或 zh-CN，不能是“${tag}”。`,
  ]);
}

/** Even a fault of ours exits with 2, since CI reads 1 as a verdict on the masks. */
function report(error: unknown): Exit {
  if (error instanceof FileError) {
    err.line(error.message);
  } else if (error instanceof MaskLabError) {
    err.line(`masklab: ${error.message}`);
  } else if (error instanceof UsageError) {
    const command = COMMANDS.find(({ name }) => name === flags.words[0]);
    const help = command ? `masklab ${command.name} --help` : "masklab --help";
    err.line(`masklab: ${say(error.phrase)}`);
    if (command) err.line(say(["Usage: ", "用法："]), usageOf(command));
    err.line(styled("dim", say([`Run ${help} for more.`, `运行 ${help} 查看详情。`])));
  } else {
    console.error(error);
  }
  return Exit.badInput;
}
