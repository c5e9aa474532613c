#include "ui/panels/panels.h"

namespace masklab::ui {

void drawTransport(View& view, Column& column) {
  Kit& kit = view.kit;
  const Scope scope("transport");
  Stage& stage = view.session.stage();
  Flow flow(column, kit.controlHeight());

  if (kit.button("reset", flow,
                 {.text = kit.tr(Phrase{"Replay", "重放"}),
                  .icon = Icon::Replay,
                  .label = kit.tr(Phrase{"Reset and replay", "重置并重放"}),
                  .look = Look::Primary})) {
    view.act([](Session& session) { session.replay(); });
  }
  const char* toggle = kit.tr(stage.playing ? Phrase{"Pause", "暂停"} : Phrase{"Play", "播放"});
  stage.playing ^=
      kit.button("play", flow, {.icon = stage.playing ? Icon::Pause : Icon::Play, .label = toggle});
  if (kit.button("step", flow, {.icon = Icon::Step, .label = kit.tr(Phrase{"Step", "单步"})})) {
    stage.playing = false;
    stage.step();
  }
  stage.slow ^= kit.button("slow", flow,
                           {.text = kit.tr(Phrase{"Slow", "慢放"}),
                            .label = kit.tr(Phrase{"Slow motion", "慢放"}),
                            .pressed = stage.slow});
  column.y += 2;
}

}  // namespace masklab::ui
