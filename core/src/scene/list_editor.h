// Edits the items of one JSON array or object, and keeps the comments and layout around them.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/json.h"

namespace masklab {

// Builds the new list from left to right. Call `keep` or `drop` for each old item in turn, and
// `insert` anywhere between.
class ListEditor {
 public:
  ListEditor(const json::Value& list, std::string_view lineEnd);

  void keep(std::string_view value);  // The next old item, now with this value.
  void drop();                        // Comments beside it stay.
  void insert(std::string_view item);
  std::string finish();

 private:
  // The text around an item's value, in its order, but for the comma.
  struct Slot {
    std::string_view lead;
    std::string_view key;
    std::string_view colon = {};
    std::string_view beforeComma = {};
    std::string_view afterComma = {};  // Only what is on the comma's own line.
  };

  void append(std::string_view text);
  void appendCommentsOf(std::string_view gap);
  void startItem(std::string_view lead);

  std::string_view lineEnd_;
  std::vector<Slot> slots_;
  std::string_view closing_;
  bool trailingComma_ = false;

  std::size_t next_ = 0;
  std::string text_;
  std::size_t commaAt_ = std::string::npos;  // Where the last item's comma goes, if it needs one.
  bool inLineComment_ = false;
};

}  // namespace masklab
