// Text with gaps. `${name}` is a value, and `${(name)}` the same in brackets if it is an
// expression. A line that starts with `?name ` is kept only if there is such a value, and with
// `?!name ` only if there is none.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace masklab::design {

class Values {
 public:
  Values& set(std::string_view name, std::string_view value);
  Values& flag(std::string_view name, bool on) { return on ? set(name, name) : *this; }
  std::string fill(std::string_view text) const;

 private:
  std::string_view get(std::string_view name) const;
  void fillLine(std::string_view line, std::string& out) const;

  std::vector<std::string> namesAndValues_;
};

}  // namespace masklab::design
