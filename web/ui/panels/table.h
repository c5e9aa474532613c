// The lower half of a square table, whose heads stay in view while its cells scroll.
#pragma once

#include "ui/view.h"

namespace masklab::ui {

class Table {
 public:
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;

  void draw(Column& column, float mostHeight);

  std::vector<int> rows;  // The items to show. Those past the last column have a whole row.
  bool wholeRows = false;

 protected:
  Table(Kit& kit, const ViewState& state, int columns, const Phrase& label)
      : kit_(kit), state_(state), count_(columns), label_(kit.tr(label)) {}
  ~Table() = default;

 private:
  struct Range {
    int first;
    int end;
  };

  virtual std::string nameOf(int item) = 0;
  virtual std::string shortNameOf(int item, float width) = 0;
  virtual Colour colourOf(int item) = 0;
  virtual void drawCell(Rect box, int column, int row, ImGuiID group) = 0;

  static Range rangeAround(float scrolled, float visible, float step, int count);
  void measure(float width, float mostHeight);
  ImVec2 drawCells(Rect box);  // Returns where the first cell lies.
  void drawColumnHeads(Rect box, float x);
  void drawRowHeads(Rect box, float y);

  Kit& kit_;
  const ViewState& state_;
  int count_;
  const char* label_;
  Range lines_ = {};  // Indices in `rows`.
  Range columns_ = {};
  float namesWidth_ = 0;
  float headHeight_ = 0;
  float cell_ = 0;
  float rowHeight_ = 0;
  bool upright_ = false;
  bool numbered_ = false;
};

}  // namespace masklab::ui
