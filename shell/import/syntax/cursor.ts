// web-tree-sitter's own cursor copies its state into wasm and out again for every question, which
// takes longer than parsing. The state can stay there, as long as nothing else is asked in between.
import type { Tree } from "web-tree-sitter";

/** Each is given the address of the tree. The package's version is pinned. */
type CursorCalls = Record<
  | "_ts_tree_root_node_wasm"
  | `_ts_tree_cursor_${
      | "new"
      | "goto_first_child"
      | "goto_next_sibling"
      | "goto_parent"
      | "current_node_type_id"
      | "current_node_is_named"
      | "current_field_id"
      | "start_index"
      | "end_index"
      | "delete"}_wasm`,
  (tree: number) => number
>;

/** The options that tree-sitter is started with. It adds its wasm's functions to them. */
export const runtime = {} as CursorCalls;

/** It starts at the root. Use no other part of tree-sitter until it is deleted. */
export function cursorOf(tree: Tree) {
  const address = (tree as unknown as [number])[0];
  runtime._ts_tree_root_node_wasm(address);
  runtime._ts_tree_cursor_new_wasm(address);
  const on = (call: (tree: number) => number) => () => call(address);
  return {
    gotoFirstChild: on(runtime._ts_tree_cursor_goto_first_child_wasm),
    gotoNextSibling: on(runtime._ts_tree_cursor_goto_next_sibling_wasm),
    gotoParent: on(runtime._ts_tree_cursor_goto_parent_wasm),
    typeId: on(runtime._ts_tree_cursor_current_node_type_id_wasm),
    isNamed: on(runtime._ts_tree_cursor_current_node_is_named_wasm),
    fieldId: on(runtime._ts_tree_cursor_current_field_id_wasm),
    start: on(runtime._ts_tree_cursor_start_index_wasm),
    end: on(runtime._ts_tree_cursor_end_index_wasm),
    delete: on(runtime._ts_tree_cursor_delete_wasm),
  };
}

export type Cursor = ReturnType<typeof cursorOf>;
