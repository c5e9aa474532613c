// The scene in words, for a browser that cannot draw it. shell/element/fallback.ts shows this.
#include "api/abi/reply.h"
#include "ui/app.h"
#include "ui/panels/parts.h"

namespace masklab::abi {

MASKLAB_EXPORT Buffer* widget_summary(ui::App& app, int mostBodies) {
  const Scene& scene = app.session().scene();
  const int count = std::min(app.session().bodyCount(), mostBodies);
  Json rows = Json::array();
  for (int row = 0; row < count; ++row) {
    const Body& b = scene.bodies[row];
    Json cells = Json::array();
    for (int column = 0; column <= row; ++column) {
      const Body& a = scene.bodies[column];
      const Explanation explanation = judge(scene.engine, a, b);
      Json reasons = Json::array();
      for (const Reason& reason : explanation.reasons) reasons.push(reason.text);
      cells.push(Json::object()
                     .add("brief", ui::inBrief(scene.engine, a, b))
                     .add("summary", explanation.summary)
                     .add("reasons", reasons));
    }
    rows.push(Json::object().add("name", b.name).add("cells", cells));
  }
  return reply(Json::object()
                   .add("engine", app.session().engine().label)
                   .add("rows", rows)
                   .add("omitted", app.session().bodyCount() - count));
}

}  // namespace masklab::abi
