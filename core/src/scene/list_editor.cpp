#include "scene/list_editor.h"

#include <algorithm>

namespace masklab {
namespace {

constexpr std::string_view kLineBreaks = "\r\n";
constexpr std::size_t kNone = std::string_view::npos;

// A gap is the text between two values: space, comments, and a comma or a colon.
std::size_t endOfComment(std::string_view gap, std::size_t start) {
  if (gap[start + 1] == '*') return gap.find("*/", start + 2) + 2;
  return std::min(gap.find_first_of(kLineBreaks, start), gap.size());
}

std::size_t findOutsideComments(std::string_view gap, std::string_view wanted) {
  for (std::size_t at = 0; at < gap.size(); at = gap[at] == '/' ? endOfComment(gap, at) : at + 1) {
    if (wanted.find(gap[at]) != kNone) return at;
  }
  return kNone;
}

std::string_view takeFront(std::string_view& text, std::size_t size) {
  const std::string_view front = text.substr(0, size);
  text.remove_prefix(front.size());
  return front;
}

std::string_view between(const char* begin, const char* end) {
  return {begin, static_cast<std::size_t>(end - begin)};
}

const char* endOf(std::string_view text) { return text.data() + text.size(); }

// Past the last item, it is the closing bracket.
const char* startOfItem(const json::Value& list, std::size_t index) {
  if (index == list.items.size()) return &list.source.back();
  const json::Value& item = list.items[index];
  return item.keySource.empty() ? item.source.data() : item.keySource.data();
}

}  // namespace

ListEditor::ListEditor(const json::Value& list, std::string_view lineEnd)
    : lineEnd_(lineEnd), text_(list.source.substr(0, 1)) {
  std::string_view gap = between(list.source.data() + 1, startOfItem(list, 0));
  for (const json::Value& item : list.items) {
    Slot& slot = slots_.emplace_back(Slot{.lead = gap, .key = item.keySource});
    if (!slot.key.empty()) slot.colon = between(endOf(slot.key), item.source.data());
    gap = between(endOf(item.source), startOfItem(list, slots_.size()));

    const std::size_t comma = findOutsideComments(gap, ",");
    trailingComma_ = comma != kNone;
    if (comma != kNone) {
      slot.beforeComma = takeFront(gap, comma);
      gap.remove_prefix(1);
    }
    const std::size_t lineBreak = findOutsideComments(gap, kLineBreaks);
    if (lineBreak != kNone) slot.afterComma = takeFront(gap, lineBreak);
  }
  closing_ = between(gap.data(), endOf(list.source));
}

void ListEditor::keep(std::string_view value) {
  const Slot& slot = slots_[next_++];
  const bool noLongerFirst = next_ == 1 && commaAt_ != kNone;
  startItem(noLongerFirst && slot.lead.empty() ? " " : slot.lead);
  text_.append(slot.key).append(slot.colon).append(value).append(slot.beforeComma);
  commaAt_ = text_.size();
  text_ += slot.afterComma;
  inLineComment_ = slot.afterComma.find("//") != kNone;
}

void ListEditor::drop() {
  const Slot& slot = slots_[next_++];
  for (const std::string_view gap : {slot.lead, slot.colon, slot.beforeComma, slot.afterComma}) {
    appendCommentsOf(gap);
  }
}

// It gets a line of its own if its neighbour has one.
void ListEditor::insert(std::string_view item) {
  std::string_view model =
      slots_.empty() ? closing_ : slots_[std::min(next_, slots_.size() - 1)].lead;
  const std::size_t lineBreak = findOutsideComments(model, kLineBreaks);
  if (lineBreak == kNone) {
    startItem(commaAt_ == kNone && model.empty() ? "" : " ");
  } else {
    takeFront(model, model.find_first_not_of(kLineBreaks, lineBreak));
    startItem(lineEnd_);
    text_ += model.substr(0, model.find_first_not_of(" \t"));
  }
  text_ += item;
  commaAt_ = text_.size();
}

std::string ListEditor::finish() {
  if (!trailingComma_) commaAt_ = kNone;
  startItem(closing_);
  return std::move(text_);
}

// Nothing may follow a `//` comment on its line.
void ListEditor::append(std::string_view text) {
  if (inLineComment_ && text.find_first_of(kLineBreaks) != 0) text_ += lineEnd_;
  inLineComment_ = false;
  text_ += text;
}

// Each with the space before it.
void ListEditor::appendCommentsOf(std::string_view gap) {
  for (std::size_t start = gap.find('/'); start != kNone; start = gap.find('/')) {
    const std::string_view passed = takeFront(gap, endOfComment(gap, start));
    const std::size_t colon = passed.substr(0, start).find(':');
    append(passed.substr(colon == kNone ? 0 : colon + 1));
    inLineComment_ = passed[start + 1] == '/';
  }
}

void ListEditor::startItem(std::string_view lead) {
  if (commaAt_ != kNone) text_.insert(commaAt_, ",");
  append(lead);
}

}  // namespace masklab
