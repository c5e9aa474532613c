// The options that several commands share.
import type { Option } from "./command.js";

export const JSON_OUTPUT: Option = {
  name: "json",
  help: ["Print what the JavaScript API returns", "输出 JavaScript API 的返回值"],
};

export const ENGINE: Option = {
  name: "engine",
  value: "ENGINE",
  help: ["Use this engine in place of the file's", "改用这个引擎，而不是文件中指定的"],
};

export const CODE_LANGUAGE: Option = {
  name: "code-language",
  value: "NAME",
  help: ["The language of pasted code, such as cpp or lua", "所粘贴代码的语言，如 cpp 或 lua"],
};

export const TIME_LIMIT: Option = {
  name: "time-limit",
  value: "SECONDS",
  help: ["Stop reading a game after this long (default: 60)", "读取游戏的时间上限（默认 60）"],
};

export const FORMAT: Option = {
  name: "format",
  value: "FORMAT",
  help: ["text, github (annotations) or sarif", "text、github（注解）或 sarif"],
};

export const WISHES: Option = {
  name: "wishes",
  value: "FILE",
  help: [
    "Take unknown values, states and ignore from this file",
    "从这个文件读取未知的值、状态和 ignore",
  ],
};

export const LOCK: Option = {
  name: "lock",
  value: "NAME",
  repeatable: true,
  help: ["Do not edit this body or query", "不修改这个刚体或查询"],
};

export const WRITE: Option = {
  name: "write",
  help: ["Change FILE in place, keeping its comments", "直接修改 FILE，并保留其中的注释"],
};

export const LANG: Option = {
  name: "lang",
  value: "LANG",
  help: [
    "Messages in en or zh-CN (default: the locale's)",
    "消息的语言：en 或 zh-CN（默认跟随系统）",
  ],
};

export const HELP: Option = { name: "help", short: "h", help: ["Show help", "显示帮助"] };

export const SHOW_VERSION: Option = {
  name: "version",
  short: "v",
  help: ["Show the version", "显示版本"],
};

export const GLOBAL_OPTIONS = [LANG, HELP, SHOW_VERSION];
