// The assets that a script refers to, or loads from a Resources folder.
import { listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { makeInstanceOf, start } from "../../evaluator/objects.js";
import { Obj, textOf, type Value } from "../../evaluator/values.js";
import type { Source } from "../../physics/reader.js";
import { lastName } from "../../syntax/ir.js";
import { isNode, type SavedComponent, type SavedTree } from "../components/saved.js";
import { SavedFields, withoutStartUp } from "./fields.js";
import type { UnityProject } from "./project.js";

/** The id of the main object of a ScriptableObject's file. */
const MAIN_ID = "11400000";

const IN_RESOURCES = /(?:^|.*\/)Resources\/(.+)\.(?:prefab|asset)$/i;

export class Assets {
  private readonly files = new Map<string, Source>();
  /** The paths of those that `Resources.Load` can reach, each with the name that it goes by. */
  private readonly resources = new Map<string, string>();
  private readonly saved = new Map<string, SavedTree>();
  private readonly objects = new Map<SavedComponent, Obj>();

  constructor(private readonly project: UnityProject) {}

  add(source: Source): void {
    const { path } = source;
    const name = IN_RESOURCES.exec(path.replaceAll("\\", "/"))?.[1];
    if (name) this.resources.set(path, name.toLowerCase());
    if (/\.asset$/i.test(path)) this.files.set(path, source);
  }

  /** A ScriptableObject. All that refer to it share the one object. */
  objectIn(path: string, id = MAIN_ID): Obj | undefined {
    const { project } = this;
    const source = this.files.get(path);
    if (source && !this.saved.has(path)) this.saved.set(path, project.read(source));
    const { items } = this.saved.get(path) ?? {};
    const saved = items?.get(id);
    if (!items || !saved || isNode(saved)) return undefined;
    const klass = project.classOf(saved.script);
    if (!klass || this.objects.has(saved)) return this.objects.get(saved);
    const object = new Obj("instance", klass.path);
    this.objects.set(saved, object);
    const { machine } = project.physics;
    // It outlasts the branch and the handler that first need it.
    machine.inIsolation(() => {
      withoutStartUp(makeInstanceOf(object, klass, project.siteOf(saved.at).scope), project);
      const built = new Map();
      const linked = new Set([...saved.links.values()].map((to) => "item" in to && to.item));
      for (const [other, item] of items)
        if (linked.has(item)) built.set(item, this.objectIn(path, other));
      new SavedFields(project, saved, built).fill(object);
      start(object, machine, ["Awake", "OnEnable"]);
    });
    return object;
  }

  /** `Resources.Load` and `LoadAll`. No value if the path cannot be told, or leads to nothing read. */
  load(call: Call): Value | undefined {
    const wanted = textOf(call.args[0])?.toLowerCase();
    if (wanted === undefined) return undefined;
    const isAll = call.name === "LoadAll";
    const folder = wanted.replace(/[^/]$/, "$&/");
    const typeOf = call.sources?.[1];
    const written = typeOf && "text" in typeOf ? /\w+(?=\s*\)$)/.exec(typeOf.text)?.[0] : undefined;
    const type = lastName(call.typeArgument ?? written ?? "Object");
    const found = [...this.resources]
      .filter(([, name]) => name === wanted || (isAll && name.startsWith(folder)))
      .flatMap(([path]) => this.resourceAt(path, type) ?? []);
    if (isAll) return found.length > 0 ? listOf(found, call.scope) : undefined;
    return found.length === 1 ? found[0] : undefined;
  }

  private resourceAt(path: string, type: string): Obj | undefined {
    const { project } = this;
    const isOfType = (klass: Obj | undefined) =>
      klass?.lineage().some((each) => lastName(each.path) === type);
    if (this.files.has(path)) {
      const object = type === "GameObject" ? undefined : this.objectIn(path);
      return type === "Object" || isOfType(object) ? object : undefined;
    }
    if (/^(Object|GameObject|Transform)$/.test(type)) return project.handleOf(path);
    // Asked for a component, Unity gives that of the prefab's root.
    const tree = project.treeOf(path);
    const component = tree?.roots[0]?.components.find(
      (each) => each.type === type || isOfType(project.classOf(each.script)),
    );
    const [id] = [...(tree?.items ?? [])].find(([, item]) => item === component) ?? [];
    return id === undefined ? undefined : project.handleOf(path, id);
  }
}
