#include "widget/typeface.h"

#include "api/abi/buffer.h"

// shell/element/atlas.ts provides this.
extern "C" __attribute__((import_module("host"), import_name("rasterize"))) void host_rasterize(
    const char* run, std::size_t size, int font, masklab::ui::Sprite* sprite);

namespace masklab::abi {

ui::Typeface& sharedTypeface() {
  static ui::Typeface typeface([](std::string_view run, ui::Font font, ui::Sprite& sprite) {
    host_rasterize(run.data(), run.size(), static_cast<int>(font), &sprite);
  });
  return typeface;
}

MASKLAB_EXPORT void widget_forget_sprites() { sharedTypeface().forget(); }

}  // namespace masklab::abi
