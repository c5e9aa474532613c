// The six things that a person can ask for, on the command line and in the playground.
import type { Phrase } from "../text/language.js";

export const WANTS = {
  collide: { part: { collide: true }, label: ["collide", "碰撞"] },
  pass: { part: { collide: false }, label: ["pass through", "互相穿过"] },
  notify: { part: { notify: true }, label: ["notify", "发出通知"] },
  silent: { part: { notify: false }, label: ["stay silent", "不发通知"] },
  hit: { part: { hits: true }, label: ["hit", "命中"] },
  miss: { part: { hits: false }, label: ["miss", "不命中"] },
} as const satisfies Record<string, { part: object; label: Phrase }>;

export type Want = keyof typeof WANTS;

export const verdictOf = (met: boolean | null): Phrase =>
  met === null ? ["Cannot be told", "无法判定"] : met ? ["Met", "已满足"] : ["Not met", "未满足"];
