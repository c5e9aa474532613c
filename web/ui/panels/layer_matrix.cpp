// The project's matrix of layers, to tick as in the engine's editor.
#include "masklab/layers.h"
#include "ui/panels/panels.h"
#include "ui/panels/table.h"

namespace masklab::ui {
namespace {

// The cell of a layer that no body is on lives in the other layer's row, so only those in use show.
std::vector<int> layersOf(const LayerMatrix& matrix) {
  std::vector<int> layers;
  for (int layer = 0; layer < kMaskBits; ++layer) {
    if ((matrix.layersInUse() >> layer & 1U) != 0) layers.push_back(layer);
  }
  return layers;
}

class LayerTable final : public Table {
 public:
  LayerTable(View& view, const LayerMatrix& matrix, const std::vector<int>& layers)
      : Table(view.kit, view.state, static_cast<int>(layers.size()),
              {"Layer collision matrix", "层碰撞矩阵的格子"}),
        view_(view),
        matrix_(matrix),
        layers_(layers) {
    for (std::size_t item = 0; item < layers.size(); ++item) rows.push_back(static_cast<int>(item));
  }

 private:
  std::string nameOf(int item) override {
    const Scene& scene = view_.session.scene();
    const auto layer = static_cast<std::size_t>(layers_[item]);
    const bool named = layer < scene.categories.size() && !scene.categories[layer].empty();
    return named ? scene.categories[layer] : view_.kit.tr(nameOfBit(scene.engine, layers_[item]));
  }
  std::string shortNameOf(int item, float width) override {
    return view_.kit.paint.fitted(nameOf(item), Font::SmallStrong, width);
  }
  Colour colourOf(int item) override {
    const std::vector<int> bodies = bodiesOn(item);
    return bodies.empty() ? view_.kit.theme.text : view_.colourOf(bodies.front());
  }
  std::vector<int> bodiesOn(int item) const {
    return view_.session.analysis().ownersOf(layers_[item], Field::Category);
  }

  void drawCell(Rect box, int column, int row, ImGuiID group) override {
    Kit& kit = view_.kit;
    const int a = layers_[column];
    const int b = layers_[row];
    const Scope scope(b * kMaskBits + a);
    const bool on = matrix_.meet(a, b);
    const std::string label = nameOf(column) + " × " + nameOf(row);
    const ControlUse use = kit.custom(
        "cell", {.role = Role::Checkbox, .box = box, .label = label, .on = on, .group = group});
    if (use.activated) {
      view_.act([a, b, on](Session& session) {
        return session.setAll(editsForCell(session.scene(), a, b, !on));
      });
    }
    if (use.pointedAt) {
      kit.tooltip(box, label);
      view_.state.highlighted = bodiesOn(column);
      for (const int body : bodiesOn(row)) view_.state.highlighted.push_back(body);
    }
    kit.drawTick(box.centre(), on, kit.theme.accent, use.pointedAt);
  }

  View& view_;
  const LayerMatrix& matrix_;
  const std::vector<int>& layers_;
};

}  // namespace

void drawLayerMatrix(View& view, Column& column, float mostHeight) {
  const Scope scope("layers");
  const LayerMatrix matrix(view.session.scene());
  const std::vector<int> layers = layersOf(matrix);
  if (!layers.empty()) return LayerTable(view, matrix, layers).draw(column, mostHeight);
  view.kit.paragraph(column,
                     view.kit.tr(Phrase{"No body's layer is known.", "没有已知所在层的刚体。"}),
                     view.kit.small(), 4);
}

}  // namespace masklab::ui
