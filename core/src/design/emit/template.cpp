#include "design/emit/template.h"

namespace masklab::design {

Values& Values::set(std::string_view name, std::string_view value) {
  namesAndValues_.emplace_back(name);
  namesAndValues_.emplace_back(value);
  return *this;
}

std::string_view Values::get(std::string_view name) const {
  for (std::size_t i = 0; i < namesAndValues_.size(); i += 2) {
    if (namesAndValues_[i] == name) return namesAndValues_[i + 1];
  }
  return {};
}

void Values::fillLine(std::string_view line, std::string& out) const {
  while (line.starts_with('?')) {
    const bool negated = line[1] == '!';
    line.remove_prefix(negated ? 2 : 1);
    const std::size_t end = line.find(' ');
    if (get(line.substr(0, end)).empty() != negated) return;
    line.remove_prefix(end + 1);
  }
  for (std::size_t gap = line.find('$'); gap != std::string_view::npos; gap = line.find('$')) {
    const std::size_t end = line.find('}', gap);
    const std::string_view name = line.substr(gap + 2, end - gap - 2);
    const bool operand = name.starts_with('(');
    const std::string_view value = get(operand ? name.substr(1, name.size() - 2) : name);
    const bool bracketed = operand && value.find(' ') != std::string_view::npos;
    out.append(line.substr(0, gap)).append(bracketed ? "(" : "");
    out.append(value).append(bracketed ? ")" : "");
    line.remove_prefix(end + 1);
  }
  out += line;
}

std::string Values::fill(std::string_view text) const {
  std::string out;
  while (!text.empty()) {
    const std::size_t end = text.find('\n');
    const std::string_view line = text.substr(0, end == std::string_view::npos ? end : end + 1);
    fillLine(line, out);
    text.remove_prefix(line.size());
  }
  return out;
}

}  // namespace masklab::design
