// Input in, and triangles and controls out. shell/element/widget.ts calls these.
#include "api/abi/reply.h"
#include "ui/app.h"

namespace masklab::abi {
namespace {

// What a frame gives, as 32-bit words for the host to read in place.
struct Batch {
  const ImDrawVert* vertices;
  int vertexCount;
  const ImDrawIdx* indices;
  int indexCount;
  const ImDrawCmd* commands;
  int commandCount;
};
struct Frame {
  int wantsFrames;
  int hasReport;
  int pointsAtABody;
  const Batch* batches;
  int batchCount;
};
#ifdef __wasm32__
static_assert(sizeof(ImDrawVert) == 20 && sizeof(ImDrawCmd) == 40);
static_assert(offsetof(ImDrawCmd, IdxOffset) == 24 && offsetof(ImDrawCmd, ElemCount) == 28);
#endif

Json pixels(std::initializer_list<float> lengths) {
  Json list = Json::array();
  for (const float length : lengths) list.push(static_cast<int>(std::lround(length)));
  return list;
}

Json encode(const ui::Control& control) {
  constexpr const char* kRoles[] = {"text",   "image", "button", "checkbox",
                                    "select", "field", "search", "area"};
  const ImVec2 corner = control.box.low() - control.parentOrigin;
  Json json = Json::object();
  json.add("id", control.id)
      .add("role", kRoles[static_cast<int>(control.role)])
      .add("label", control.label)
      .add("box", pixels({corner.x, corner.y, control.box.width, control.box.height}));
  if (control.parent != 0) json.add("parent", control.parent);
  if (control.role == ui::Role::ScrollArea) {
    json.add("offset", pixels({control.offset.x, control.offset.y}))
        .add("content", pixels({control.contentSize.x, control.contentSize.y}));
  }
  if (control.on) json.add("on", *control.on);
  if (control.disabled) json.add("disabled", true);
  if (control.invalid) json.add("invalid", true);
  if (control.group != 0) json.add("group", control.group);
  if (!control.value.empty()) json.add("value", control.value);
  if (!control.description.empty()) json.add("description", control.description);
  if (!control.options.empty()) {
    Json options = Json::array();
    for (const std::string& option : control.options) options.push(option);
    json.add("options", options);
  }
  return json;
}

}  // namespace

MASKLAB_EXPORT void widget_configure(ui::App& app, bool chinese, bool dark, bool touch,
                                     float pixelRatio, unsigned panels, float width, float height) {
  app.configure({{chinese ? Language::Chinese : Language::English, dark, touch, pixelRatio},
                 {panels},
                 width,
                 height});
}

MASKLAB_EXPORT void widget_point(ui::App& app, float x, float y, bool down) {
  app.movePointer({x, y}, down);
}
MASKLAB_EXPORT void widget_focus(ui::App& app, ImGuiID id) { app.focus(id); }
MASKLAB_EXPORT void widget_activate(ui::App& app, ImGuiID id, const Buffer& value) {
  app.activate({id, value});
}
MASKLAB_EXPORT void widget_scroll(ui::App& app, ImGuiID area, float x, float y, bool settled) {
  app.scroll(area, {x, y}, settled);
}
MASKLAB_EXPORT void widget_copied(ui::App& app, bool allowed) {
  app.state().copyRefused = !allowed;
  if (allowed) app.state().copiedRevision = app.session().revision();
  app.edit();
}
MASKLAB_EXPORT int widget_height_needed(ui::App& app, float most) {
  return static_cast<int>(app.heightNeeded(most));
}
MASKLAB_EXPORT bool widget_has_drag_handle_at(ui::App& app, float x, float y) {
  return app.hasDragHandleAt({x, y});
}

// Valid until the next call, for any widget.
MASKLAB_EXPORT const Frame* widget_frame(ui::App& app, double seconds) {
  static std::vector<Batch> batches;
  static Frame frame;
  const bool hasReport = app.frame(seconds);
  batches.clear();
  for (const ImDrawList* list : app.drawData().CmdLists) {
    batches.push_back({list->VtxBuffer.Data, list->VtxBuffer.Size, list->IdxBuffer.Data,
                       list->IdxBuffer.Size, list->CmdBuffer.Data, list->CmdBuffer.Size});
  }
  frame = {app.wantsFrames(), hasReport, app.pointsAtABody(), batches.data(),
           static_cast<int>(batches.size())};
  return &frame;
}

MASKLAB_EXPORT Buffer* widget_report(ui::App& app) {
  Json controls = Json::array();
  for (const ui::Control& control : app.controls()) controls.push(encode(control));
  const ui::Rect notice = app.state().noticeBox.value_or(ui::Rect{});
  return reply(Json::object()
                   .add("notice", pixels({notice.y, notice.height}))
                   .add("controls", controls)
                   .add("announcement", app.announcement())
                   .add("clipboard", std::exchange(app.state().clipboard, {})));
}

}  // namespace masklab::abi
