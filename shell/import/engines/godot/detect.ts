// Tells whether a project is Godot's, and of which version.
import { noticesFrom } from "../../physics/notices.js";
import { byWords, type Evidence, mentions, type Source } from "../../physics/reader.js";

const notice = noticesFrom({
  "version-guessed": [
    "Nothing shows which version of Godot this is, so 4 is assumed. Include project.godot, or choose the engine.",
    "看不出这是哪个版本的 Godot，暂按 4 处理。请加入 project.godot，或指定引擎。",
  ],
});

const GODOT_BODY =
  /\b((Character|Kinematic|Static|Rigid|Animatable)Body([23]D)?|Area([23]D)?|(Ray|Shape)Cast[23]D|TileMap\w*|(set_)?collision_(layer|mask)\w*)\b/;
const GODOT_4 =
  /^config_version\s*=\s*5|^\[gd_scene.* format=[34]|\b(CharacterBody[23]D|AnimatableBody[23]D|\w+3D|await|SetCollision(Layer|Mask)Value|set_collision_(layer|mask)_value|max_contacts_reported|instantiate)\b|@(export|onready|tool)/m;
const GODOT_3 =
  /^config_version\s*=\s*[34]|^\[gd_scene.* format=2|\b(KinematicBody(2D)?|Spatial|yield|setget|SetCollision(Layer|Mask)Bit|set_collision_(layer|mask)_bit|contacts_reported)\b|\bshape\.extents\b|^(export|onready|tool)\b|^extends (Area|StaticBody|RigidBody)\s*$/m;

const PROJECT_FILE = /project\.godot$/;

export function detectVersions(sources: Source[]): { godot3?: Evidence; godot4?: Evidence } {
  // Unity's C# has some of these words too.
  const isGodots = ({ path, code }: Source) =>
    (!path.endsWith(".cs") && !/\bUnityEngine\b|\bMonoBehaviour\b/.test(code.text)) ||
    /\bGodot\b/.test(code.text);
  const found = byWords(GODOT_BODY)(sources.filter(isGodots));
  if (!found) return {};
  // The project file is believed before the scenes, and those before the scripts.
  for (const kind of [PROJECT_FILE, /\.tscn$/, /$/]) {
    const files = sources.filter(({ path }) => kind.test(path));
    const showing = (words: RegExp) => files.filter((source) => mentions(words, source));
    const [four, three] = [showing(GODOT_4), showing(GODOT_3)];
    if (kind === PROJECT_FILE && four[0] && three[0] && four[0] !== three[0])
      return { godot3: { path: three[0].path }, godot4: { path: four[0].path } };
    if (four.length + three.length > 0)
      return four.length >= three.length ? { godot4: found } : { godot3: found };
  }
  return {
    godot4: { ...found, notice: notice("version-guessed", { at: { path: found.path, line: 1 } }) },
  };
}
