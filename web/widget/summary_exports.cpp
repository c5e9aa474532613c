// The scene in words, for a browser that cannot draw it. shell/element/fallback.ts shows this.
#include "api/abi/reply.h"
#include "ui/app.h"

namespace masklab::abi {

MASKLAB_EXPORT Buffer* widget_summary(ui::App& app, int mostBodies) {
  const Scene& scene = app.session().scene();
  const int count = std::min(app.session().bodyCount(), mostBodies);
  Json rows = Json::array();
  for (int row = 0; row < scene.entryCount(); ++row) {
    const Entry entry = scene.entry(row);
    if (row >= count && !entry.isQuery()) continue;
    Json cells = Json::array();
    for (int column = 0; column < std::min(row + 1, count); ++column) {
      const ui::Pair pair = ui::pairOf(scene, column, row);
      const Explanation explanation = ui::explanationOf(scene, pair);
      Json reasons = Json::array();
      for (const Reason& reason : explanation.reasons) reasons.push(reason.text);
      cells.push(
          Json::object()
              .add("brief", ui::inBrief(ui::outcomeOf(scene, pair), scene.entry(pair.a).name(),
                                        scene.entry(pair.b).name()))
              .add("summary", explanation.summary)
              .add("reasons", reasons));
    }
    rows.push(Json::object().add("name", entry.name()).add("cells", cells));
  }
  return reply(Json::object()
                   .add("engine", app.session().engine().label)
                   .add("rows", rows)
                   .add("columns", count)
                   .add("omitted", app.session().bodyCount() - count));
}

}  // namespace masklab::abi
