// A scene can hold masks that no project of a layered engine could have.
#include <bit>

#include "analysis/lint/checks.h"

namespace masklab::lints {
namespace {

void checkOneLayer(LintContext& lint, int index) {
  const Mask category = lint.filters[index].category;
  // A small number is more likely the layer's than a mask.
  const int layer = category < kMaskBits ? static_cast<int>(category) : layerOf(category);
  lint.findings.push_back(
      {"not-one-layer",
       Severity::Warning,
       {index},
       say({"{0} is not a single bit, but in {1} a body is on just one layer.",
            "{0} 不是单独的一位，而在 {1} 中一个刚体只属于一个层。"},
           {lint.maskInWords(index, Field::Category), lint.info.label}),
       say({"Give it one bit, such as {0} for {1}.", "请只给它一位，例如表示{1}的 {0}。"},
           {hexOf(Mask{1} << layer), nameOfLayer(lint.scene.engine, lint.scene.categories, layer)}),
       {{index, Field::Category, Mask{1} << layer}}});
}

// A broken matrix is told of whatever the wishes, since the engine cannot have it.
void reportRows(LintContext& lint, const char* code, int a, int b, const Phrase& phrase,
                Mask cells) {
  const Engine engine = lint.scene.engine;
  const int layer = layerOf(lint.filters[a].category);
  const int other = layerOf(cells);
  lint.findings.push_back(
      {code,
       Severity::Warning,
       {a, b},
       say(phrase, {lint.name(a), lint.name(b), nameOfLayer(engine, lint.scene.categories, layer),
                    nameOfLayer(engine, lint.scene.categories, other), lint.info.label}),
       say({"Switch that cell off for every body, or else on, or move one body to a layer of its "
            "own.",
            "请让所有刚体都关闭（或都开启）这个格子，或把其中一个刚体移到单独的层。"}),
       editsForCell(lint.scene, layer, other, false)});
}

}  // namespace

void checkLayers(LintContext& lint) {
  if (!lint.info.layered) return;
  std::array<int, kMaskBits> firstOn;
  firstOn.fill(-1);
  Mask reported = 0;
  for (int index = 0; index < lint.count; ++index) {
    const FieldSet unknown = lint.body(index).unknown;
    const Filter& own = lint.filters[index];
    if (unknown.has(Field::Category) || unknown.has(Field::Collision)) continue;
    if (!std::has_single_bit(own.category)) {
      checkOneLayer(lint, index);
      continue;
    }

    if (const int first = firstOn[layerOf(own.category)]; first >= 0) {
      const Mask differing = own.collision ^ lint.filters[first].collision;
      if (differing == 0 || (reported & own.category) != 0) continue;
      reported |= own.category;
      reportRows(
          lint, "layer-rows-differ", first, index,
          {"{0} and {1} are both on {2}, but only one of them meets {3}. In {4} a layer has one "
           "row in the collision matrix.",
           "{0} 和 {1} 都在{2}，但只有其中一个会遇到{3}。在 {4} 中，一个层在碰撞矩阵里只有一行。"},
          differing);
      continue;
    }
    for (const int earlier : firstOn) {
      if (earlier < 0) continue;
      const Filter& other = lint.filters[earlier];
      if (((own.collision & other.category) != 0) == ((other.collision & own.category) != 0))
        continue;
      reportRows(
          lint, "matrix-not-symmetric", earlier, index,
          {"{0} and {1} disagree on the cell {2} × {3}. In {4} one cell of the collision matrix "
           "serves both.",
           "{0} 和 {1} 对格子{2} × {3}的设置不一致。在 {4} 中，碰撞矩阵的一个格子同时作用于双方。"},
          own.category);
    }
    firstOn[layerOf(own.category)] = index;
  }
}

}  // namespace masklab::lints
