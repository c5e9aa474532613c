import { testSpans } from "../spans.js";
import { testCategories } from "./cases.js";

const program = ([members, statements = ""], value) => `using Godot;
using System;
using System.Collections.Generic;
public partial class Level : Node2D {
  ${members}
  public override void _Ready() {
    ${statements}
    var hero = new Area2D();
    hero.CollisionLayer = (uint)(${value});
  }
}`;

const FLAGS = "[Flags] enum Kind { None, Hero = 1 << 0, Wall = 1 << 1, Solid = Hero | Wall, Coin }";

testCategories("Level.cs", program, [
  ["literals", [""], "0b1_0 | 0x10u | 1L << 3", 26],
  ["an int wraps its shift", [""], "1 << 34", 4],
  ["division truncates", [""], "7 / 2 - -7 % 4", 6],
  ["flags count on", [FLAGS], "Kind.Solid | Kind.Coin", 7],
  ["HasFlag", [FLAGS], "Kind.Solid.HasFlag(Kind.Wall) ? 2 : 4", 2],
  ["a library's answer may be no", [""], "Saves.Exists() ? 2 : 4", "unknown"],
  ["whatever it is called", [""], "Saves.NewGamePlus() ? 2 : 4", "unknown"],
  ["or null", [""], "Saves.Load() != null ? 2 : 4", "unknown"],
  ["or an object of the game's", [""], "Saves.Owner() == this ? 2 : 4", "unknown"],
  ["a new object is never null", [""], "new Saves() != null ? 2 : 4", 2],
  ["a property", ["int Bits { get; set; } = 2; int Twice => Bits * 2;", "Bits = 4;"], "Twice", 8],
  ["a setter", ["int b; int B { get => b; set => b = value << 1; }", "B = 2;"], "B", 4],
  [
    "a struct is copied",
    ["struct S { public int b; }", "var a = new S { b = 2 }; var c = a; c.b = 4;"],
    "a.b",
    2,
  ],
  [
    "a class is shared",
    ["class S { public int b; }", "var a = new S { b = 2 }; var c = a; c.b = 4;"],
    "a.b",
    4,
  ],
  ["ref", ["void Add(ref int m) { m |= 4; }", "int m = 2; Add(ref m);"], "m", 6],
  ["out", ["void Get(out int m) { m = 8; }", "int m; Get(out m);"], "m", 8],
  ["out declares", ["void Get(out int m) { m = 8; }", "Get(out var m);"], "m", 8],
  [
    "out declares in a condition, and hides a field",
    ["int m = 2; bool Get(out int n) { n = 8; return true; } int F() => Get(out int m) ? m : 0;"],
    "F() | m",
    10,
  ],
  ["an unread function with out", ["int m = 2;", "Other.Get(out var m);"], "m", "unknown"],
  [
    "an assignment through ?.",
    ["class S { public int b; }", "S a = new S(), none = null; a?.b = 2; a?.b |= 4; none?.b = 8;"],
    "a.b",
    6,
  ],
  ["this as an argument", ["int b; static void F(Level l) { l.b = 4; }", "F(this);"], "b", 4],
  ["this in a variable", ["int b;", "var me = this; me.b = 4;"], "b", 4],
  ["this as a result", ["int b; Level Me() { return this; }", "Me().b = 4;"], "b", 4],
  ["named and default arguments", ["int F(int a = 1, int b = 2) => a | b;"], "F(b: 8)", 9],
  [
    "params",
    ["int All(params int[] l) { int m = 0; foreach (var n in l) m |= 1 << n; return m; }"],
    "All(1, 3)",
    10,
  ],
  ["a list", ["", "var l = new List<int> { 2 }; l.Add(4);"], "l[0] | l[1]", 6],
  [
    "a switch expression",
    [FLAGS],
    "Kind.Wall switch { Kind.Hero => 2, Kind.Wall => 4, _ => 8 }",
    4,
  ],
  ["a tuple is not guessed", ["", "int a = 2, b = 4; (a, b) = (b, a);"], "a", "unknown"],
  ["a local function captures", ["", "int m = 2; void Grow() { m <<= 1; } Grow();"], "m", 4],
  ["an unread function with ref", ["", "int m = 2; Other.Change(ref m);"], "m", "unknown"],
  ["an unread function with a lambda", ["", "int m = 2; Other.Run(() => m = 4);"], "m", "unknown"],
  ["a list that is sorted", ["", "var l = new List<int> { 4, 2 }; l.Sort();"], "l[0]", "unknown"],
]);

testSpans(
  "Level.cs",
  `// 金币😀
class A { void F() { Log("金币😀"); hero.CollisionMask = Kind.Hero | 0x10; } }`,
  ["binary Kind.Hero | 0x10", "member Kind.Hero", "number 0x10"],
);
