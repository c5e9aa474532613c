#include "ui/panels/table.h"

#include "support/number.h"
#include "ui/kit/scroll_area.h"

namespace masklab::ui {
namespace {

constexpr float kSmallestCell = 26;
constexpr float kLargestCell = 56;
constexpr float kNumberWidth = 24;
constexpr float kTallestHead = 104;
// Of a larger table, the host gets controls only for about this many rows and columns at a time.
constexpr int kReported = 32;

}  // namespace

Table::Range Table::rangeAround(float scrolled, float visible, float step, int count) {
  const int first =
      std::clamp(static_cast<int>(scrolled / step) - 4, 0, std::max(count - kReported, 0));
  const int last = static_cast<int>((scrolled + visible) / step);
  return {first, std::min(std::max(first + kReported, last + 5), count)};
}

void Table::draw(Column& column, float mostHeight) {
  measure(column.width, mostHeight);
  Rect heads = column.take(headHeight_, 4);
  heads.cutLeft(namesWidth_ + 6);
  const bool sideways = static_cast<float>(count_) * cell_ > heads.width;
  const float height =
      static_cast<float>(rows.size()) * rowHeight_ + (sideways ? kit_.scrollBarWidth() : 0);
  Rect cells =
      column.take(std::min(height, std::max(mostHeight - headHeight_, 3.5F * rowHeight_)), 6);
  const Rect names = cells.cutLeft(namesWidth_, 6);
  cells.width += 8;

  const ImVec2 origin = drawCells(cells);
  drawColumnHeads(heads, origin.x);
  drawRowHeads(names, origin.y);
}

void Table::measure(float width, float mostHeight) {
  float longest = 0;
  for (int index = 0; index < count_; ++index)
    longest = std::max(longest, kit_.paint.widthOf(nameOf(index), Font::SmallStrong));
  float longestRow = longest;
  for (const int row : rows) {
    if (row >= count_)
      longestRow = std::max(longestRow, kit_.paint.widthOf(nameOf(row), Font::SmallStrong));
  }
  const auto cellBeside = [&](float names) {
    return std::floor(std::clamp((width - names - 6) / static_cast<float>(count_),
                                 kit_.appearance.touch ? 32 : kSmallestCell, kLargestCell));
  };
  namesWidth_ = std::min(longestRow, std::round(width * 0.38F));
  upright_ = longest > cellBeside(namesWidth_) - 4;
  headHeight_ = upright_ ? std::min(longest, kTallestHead) : 17;
  // Where upright names would take the cells' room, the rows' numbers stand for them.
  numbered_ = headHeight_ > std::max(mostHeight * 0.3F, 17.0F);
  if (numbered_) {
    upright_ = false;
    headHeight_ = 17;
    namesWidth_ += kNumberWidth;
  }
  cell_ = cellBeside(namesWidth_);
  rowHeight_ = std::min(cell_, kit_.appearance.touch ? 34.0F : 30.0F);
}

ImVec2 Table::drawCells(Rect box) {
  ScrollArea area(kit_, "cells", box, label_, kit_.theme.card);
  area.contentWidth = static_cast<float>(count_) * cell_;
  const ImVec2 origin = area.column.take(static_cast<float>(rows.size()) * rowHeight_).low();
  const auto boxOf = [&](int line, int index) {
    return Rect{origin.x + static_cast<float>(index) * cell_,
                origin.y + static_cast<float>(line) * rowHeight_, cell_, rowHeight_};
  };
  if (state_.startsOver || state_.searchChanged) area.reveal(boxOf(0, 0));

  lines_ = rangeAround(box.y - origin.y, box.height, rowHeight_, static_cast<int>(rows.size()));
  columns_ = rangeAround(box.x - origin.x, box.width, cell_, count_);
  const ImGuiID group = ImGui::GetID("group");
  for (int line = lines_.first; line < lines_.end; ++line) {
    const int row = rows[line];
    for (int index = columns_.first; index < std::min(columns_.end, wholeRows ? count_ : row + 1);
         ++index) {
      if (kit_.needs(boxOf(line, index))) drawCell(boxOf(line, index), index, row, group);
    }
  }
  return origin;
}

void Table::drawColumnHeads(Rect box, float x) {
  const Clip clip(box);
  for (int index = columns_.first; index < columns_.end; ++index) {
    const Rect head = {x + static_cast<float>(index) * cell_, box.y, cell_, box.height};
    if (!kit_.paint.isVisible(head)) continue;
    const TextStyle style = {Font::SmallStrong, colourOf(index), Align::Centre};
    const std::string name = nameOf(index);
    if (upright_) {
      kit_.paint.lineUpwards(head, shortNameOf(index, head.height), style);
    } else {
      kit_.paint.line(head, numbered_ ? decimal(index + 1) : name, style);
    }
    if (ImGui::IsMouseHoveringRect(head.low(), head.high())) kit_.tooltip(head, name);
  }
}

void Table::drawRowHeads(Rect box, float y) {
  const Clip clip(box);
  for (int line = lines_.first; line < lines_.end; ++line) {
    const int row = rows[line];
    Rect head = {box.x, y + static_cast<float>(line) * rowHeight_, box.width, rowHeight_};
    if (!kit_.paint.isVisible(head)) continue;
    if (ImGui::IsMouseHoveringRect(head.low(), head.high())) kit_.tooltip(head, nameOf(row));
    if (numbered_) {
      kit_.paint.line(head.cutRight(kNumberWidth), decimal(row + 1),
                      {Font::Small, kit_.theme.muted, Align::Right});
    }
    kit_.paint.line(head, shortNameOf(row, head.width),
                    {Font::SmallStrong, colourOf(row), Align::Right});
  }
}

}  // namespace masklab::ui
