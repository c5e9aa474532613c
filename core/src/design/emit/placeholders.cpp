#include "design/emit/placeholders.h"

namespace masklab::design {

Placeholders& Placeholders::set(std::string_view name, std::string_view value) {
  namesAndValues_.emplace_back(name);
  namesAndValues_.emplace_back(value);
  return *this;
}

std::string_view Placeholders::get(std::string_view name) const {
  for (std::size_t i = 0; i < namesAndValues_.size(); i += 2) {
    if (namesAndValues_[i] == name) return namesAndValues_[i + 1];
  }
  failure_ = Error{say({"A code template names \"{0}\", which has no value.",
                        "代码模板用到了 \"{0}\"，但它没有值。"},
                       {name})};
  return {};
}

std::string Placeholders::fillLine(std::string_view line) const {
  std::string out;
  bool kept = true;
  while (line.starts_with('?')) {
    const bool negated = line[1] == '!';
    line.remove_prefix(negated ? 2 : 1);
    const std::size_t end = line.find(' ');
    kept &= get(line.substr(0, end)).empty() == negated;
    line.remove_prefix(end + 1);
  }
  for (std::size_t gap = line.find("${"); gap != std::string_view::npos; gap = line.find("${")) {
    const std::size_t end = line.find('}', gap);
    const std::string_view name = line.substr(gap + 2, end - gap - 2);
    const bool operand = name.starts_with('(');
    const std::string_view value = get(operand ? name.substr(1, name.size() - 2) : name);
    const bool bracketed = operand && value.find(' ') != std::string_view::npos;
    out.append(line.substr(0, gap)).append(bracketed ? "(" : "");
    out.append(value).append(bracketed ? ")" : "");
    line.remove_prefix(end + 1);
  }
  return kept ? out.append(line) : "";
}

std::string Placeholders::fill(std::string_view text) const {
  std::string out;
  while (!text.empty()) {
    const std::size_t end = text.find('\n');
    const std::string_view line = text.substr(0, end == std::string_view::npos ? end : end + 1);
    out += fillLine(line);
    text.remove_prefix(line.size());
  }
  return out;
}

}  // namespace masklab::design
