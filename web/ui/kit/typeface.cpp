#include "ui/kit/typeface.h"

#include <algorithm>

#include "support/words.h"

namespace masklab::ui {
namespace {

constexpr std::size_t kLongestRun = 36;  // In bytes. A longer word may be broken.

std::size_t characterLength(std::string_view text) {
  return std::max<std::size_t>(sequenceLength(text), 1);
}

// The first byte of a character tells its block closely enough.
unsigned leadOf(std::string_view text) {
  return text.empty() ? 0 : static_cast<unsigned char>(text[0]);
}
bool isRightToLeft(std::string_view text) { return leadOf(text) >= 0xD6 && leadOf(text) <= 0xDF; }
bool isIdeograph(std::string_view text) {
  return (leadOf(text) >= 0xE3 && leadOf(text) <= 0xE9) || text.starts_with("\xEF\xBC");
}

bool clingsToWhatPrecedes(std::string_view run) {
  return std::string_view("，。、；：？！）").find(run) != std::string_view::npos;
}

}  // namespace

std::string_view firstRun(std::string_view text, Font font) {
  // Digits stand alone so that ever new numbers do not fill the atlas.
  const auto standsAlone = [&](std::string_view at) {
    return isSpace(at[0]) || isDigit(at[0]) || isIdeograph(at) ||
           (font == Font::Mono && leadOf(at) < 0x80);
  };
  std::size_t end = characterLength(text);
  if (standsAlone(text)) return text.substr(0, end);
  bool rightToLeft = isRightToLeft(text);
  while (end < text.size() && end < (rightToLeft ? 2 * kLongestRun : kLongestRun)) {
    const std::string_view rest = text.substr(end);
    // Words that run leftwards stay together, for the host to put in order.
    const bool joinsWords = rightToLeft && rest[0] == ' ' && isRightToLeft(rest.substr(1));
    if (standsAlone(rest) && !joinsWords) break;
    rightToLeft = isRightToLeft(rest) || joinsWords;
    end += characterLength(rest);
  }
  return text.substr(0, end);
}

Sprite Typeface::spriteOf(std::string_view run, Font font) {
  const auto [entry, isNew] = sprites_.try_emplace(std::string(run) + static_cast<char>(font));
  if (isNew) rasterize_(run, font, entry->second);
  return entry->second;
}

float Typeface::widthOf(std::string_view text, Font font) {
  constexpr float kWiderThanAnyScreen = 4000;
  float width = 0;
  while (!text.empty() && width < kWiderThanAnyScreen) {
    const std::string_view run = firstRun(text, font);
    width += spriteOf(run, font).advance;
    text.remove_prefix(run.size());
  }
  return width;
}

std::size_t Typeface::lineLength(std::string_view text, Font font, float width) {
  std::size_t end = 0;
  std::size_t lastBreak = 0;
  bool mayBreak = false;
  while (end < text.size()) {
    const std::string_view run = firstRun(text.substr(end), font);
    if (run == "\n") return end + 1;
    if ((mayBreak || isIdeograph(run)) && run != " " && !clingsToWhatPrecedes(run)) lastBreak = end;
    width -= spriteOf(run, font).advance;
    if (width < -0.5F && end > 0 && run != " ") return lastBreak > 0 ? lastBreak : end;
    mayBreak = run == " " || (isIdeograph(run) && run != "（");
    end += run.size();
  }
  return end;
}

}  // namespace masklab::ui
