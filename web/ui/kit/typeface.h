// Text in the system's own fonts. The host draws each word once into an atlas, so every script is
// shaped as the platform shapes it, and no font is downloaded.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

namespace masklab::ui {

// shell/element/atlas.ts gives each a CSS font, in this order.
enum class Font : std::uint8_t { Tiny, Small, SmallStrong, Body, Strong, Title, Mono };

constexpr float lineHeightOf(Font font) {
  constexpr float kHeights[] = {10, 17, 17, 20, 20, 24, 18};
  return kHeights[static_cast<int>(font)];
}

// A drawn run of text, centred on its line. Its box is in the atlas's pixels.
struct Sprite {
  float advance;  // In CSS pixels.
  float x;
  float y;
  float width;
  float height;
  float padding;       // Between the box's left edge and the pen.
  float keepsColours;  // Not 0 for an emoji, which must not be tinted.
};

class Typeface {
 public:
  using Rasterize = void (*)(std::string_view run, Font font, Sprite& sprite);
  explicit Typeface(Rasterize rasterize) : rasterize_(rasterize) {}

  Sprite spriteOf(std::string_view run, Font font);
  float widthOf(std::string_view text, Font font);
  // How many bytes of `text` fill one line of this width. At least one run does.
  std::size_t lineLength(std::string_view text, Font font, float width);
  // For when the host has emptied the atlas.
  void forget() { sprites_.clear(); }

 private:
  Rasterize rasterize_;
  std::unordered_map<std::string, Sprite> sprites_;
};

// The first piece of `text` that is drawn as a whole: a word, or a character that stands alone.
std::string_view firstRun(std::string_view text, Font font);

}  // namespace masklab::ui
