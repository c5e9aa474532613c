#include "ui/panels/panels.h"

namespace masklab::ui {

Rect drawPlayback(View& view, Rect row) {
  Kit& kit = view.kit;
  const Scope scope("playback");
  Simulation& simulation = view.session.simulation();
  const bool tight = view.compact && row.width < 460;
  const auto button = [&](const char* key, const Button& which) {
    return kit.button(key, row.cutLeft(kit.widthOf(which), tight ? 3 : 6), which);
  };

  if (button("reset", {.text = tight ? "" : kit.tr(Phrase{"Replay", "重放"}),
                       .icon = Icon::Replay,
                       .label = kit.tr(Phrase{"Reset and replay", "重置并重放"}),
                       .look = Look::Primary})) {
    view.act([](Session& session) { session.replay(); });
  }
  const char* toggle =
      kit.tr(simulation.playing ? Phrase{"Pause", "暂停"} : Phrase{"Play", "播放"});
  simulation.playing ^=
      button("play", {.icon = simulation.playing ? Icon::Pause : Icon::Play, .label = toggle});
  if (button("step", {.icon = Icon::Step, .label = kit.tr(Phrase{"Step", "单步"})})) {
    simulation.playing = false;
    simulation.step();
  }
  simulation.slow ^= button("slow", {.text = kit.tr(Phrase{"Slow", "慢放"}),
                                     .label = kit.tr(Phrase{"Slow motion", "慢放"}),
                                     .pressed = simulation.slow,
                                     .font = tight ? Font::Small : Font::Body});
  return row;
}

}  // namespace masklab::ui
