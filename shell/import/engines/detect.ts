// Tells which engines a project uses, from the words in its code.
import type { EngineId } from "../../api/types.js";
import type { Source } from "../files/sources.js";
import { box2d, box2d3 } from "./box2d.js";
import { cocos } from "./cocos.js";
import { godot3, godot4 } from "./godot.js";
import { matter } from "./matter.js";
import { spritekit } from "./spritekit.js";
import type { EngineTable } from "./table.js";

export const TABLES = [cocos, spritekit, box2d, box2d3, matter, godot3, godot4];

const ALIASES: Record<string, string> = {
  cocos: "cocos2d-x",
  cocos2dx: "cocos2d-x",
  axmol: "cocos2d-x",
  planck: "box2d",
  libgdx: "box2d",
  phaser: "matter",
  matterjs: "matter",
  godot: "godot4",
};

export function tableNamed(name: string): EngineTable | undefined {
  const plain = (text: string) => text.toLowerCase().replace(/[^a-z\d]/g, "");
  const wanted = Object.hasOwn(ALIASES, plain(name)) ? (ALIASES[plain(name)] as string) : name;
  return TABLES.find(({ id }) => plain(id) === plain(wanted));
}

const EVIDENCE: [EngineTable, RegExp][] = [
  [cocos, /\bset(Category|Collision|ContactTest)Bitmask\b|\bPhysicsBody(::|[:.])create/],
  [
    spritekit,
    /\bSKPhysicsBody\b|\.(category|collision|contactTest)BitMask\b|\bset(Category|Collision|ContactTest)BitMask\b/,
  ],
  [
    box2d3,
    /\bb2(Default(Shape|Body|Chain)Def|DefaultFilter|ShapeDef|Create\w+Shape|CreateBody|Shape_SetFilter)\b/,
  ],
  [box2d, /\b([cC]reateFixture|(b2)?FixtureDef|[sS]etFilterData|filter(Category|Mask)Bits)\b/],
  [
    matter,
    /\bcollisionFilter\b|\bBodies\.(rectangle|circle|polygon|trapezoid|fromVertices)\b|\bmatter\.add\b|\bPhysics\.Matter\b|\bset(CollisionCategory|CollidesWith)\b/,
  ],
];
/** Both versions of Box2D have these. */
const FILTER_WORDS = /\b(categoryBits|maskBits)\s*=/;
const GODOT_BODY =
  /\b((Character|Kinematic|Static|Rigid|Animatable)Body([23]D)?|Area([23]D)?|TileMap\w*|(set_)?collision_(layer|mask)\w*)\b/;
const GODOT_4 =
  /^config_version\s*=\s*5|^\[gd_scene.* format=[34]|\b(CharacterBody[23]D|AnimatableBody[23]D|\w+3D|await|set_collision_(layer|mask)_value|max_contacts_reported|instantiate)\b|@(export|onready|tool)/m;
const GODOT_3 =
  /^config_version\s*=\s*[34]|^\[gd_scene.* format=2|\b(KinematicBody(2D)?|Spatial|yield|setget|set_collision_(layer|mask)_bit|contacts_reported)\b|\bshape\.extents\b|^(export|onready|tool)\b|^extends (Area|StaticBody|RigidBody)\s*$/m;

const COMMENT = /"(?:[^"\\\n]|\\.)*"|\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g;
const COMMENTS: Record<string, RegExp> = {
  lua: /--\[\[[\s\S]*?(?:\]\]|$)|--.*/g,
  gdscript: /#.*/g,
  godot: /^;.*/gm,
};

const shows = (pattern: RegExp, { text, language }: Source) =>
  pattern.test(text) && pattern.test(text.replace(COMMENTS[language] ?? COMMENT, ""));

export interface Detection {
  engine: EngineId;
  /** One file that shows it. */
  path: string;
  /** Nothing showed which version of Godot is meant. */
  isGuess?: boolean;
}

function detectGodot(sources: Source[]): Detection[] {
  const own = sources.filter(({ language }) => language === "godot" || language === "gdscript");
  const path = own.find((source) => shows(GODOT_BODY, source))?.path;
  if (path === undefined) return [];
  // The project file is believed before the scenes, and those before the scripts.
  for (const kind of [/project\.godot$/, /\.tscn$/, /$/]) {
    const files = own.filter((source) => kind.test(source.path));
    const [four, three] = [GODOT_4, GODOT_3].map((words) =>
      files.filter((source) => shows(words, source)),
    );
    if (
      four?.[0] &&
      three?.[0] &&
      kind.test("project.godot") &&
      !kind.test("") &&
      four[0] !== three[0]
    ) {
      return [
        { engine: "godot3", path: three[0].path },
        { engine: "godot4", path: four[0].path },
      ];
    }
    if (four?.length || three?.length)
      return [{ engine: (four?.length ?? 0) >= (three?.length ?? 0) ? "godot4" : "godot3", path }];
  }
  return [{ engine: "godot4", path, isGuess: true }];
}

export function detectEngines(sources: Source[]): Detection[] {
  const find = ({ id, languages }: EngineTable, pattern: RegExp): Detection[] => {
    const source = sources.find(
      (s) => (languages as string[]).includes(s.language) && shows(pattern, s),
    );
    return source ? [{ engine: id, path: source.path }] : [];
  };
  const found = [
    ...EVIDENCE.flatMap(([table, pattern]) => find(table, pattern)),
    ...detectGodot(sources),
  ];
  return found.length > 0 ? found : find(box2d, FILTER_WORDS);
}
