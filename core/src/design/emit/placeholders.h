// Text with placeholders. `${name}` is a value, and `${(name)}` the same in brackets if it is an
// expression. A line that starts with `?name ` is kept only if that value is not empty, and with
// `?!name ` only if it is.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "masklab/text.h"

namespace masklab::design {

class Placeholders {
 public:
  // A name that was never set is a slip in a template. It is reported in `failure`, even from a
  // line that is left out.
  explicit Placeholders(Failure& failure) : failure_(failure) {}

  Placeholders& set(std::string_view name, std::string_view value);
  Placeholders& flag(std::string_view name, bool on) { return set(name, on ? name : ""); }
  std::string fill(std::string_view text) const;

 private:
  std::string_view get(std::string_view name) const;
  std::string fillLine(std::string_view line) const;

  Failure& failure_;
  std::vector<std::string> namesAndValues_;
};

}  // namespace masklab::design
