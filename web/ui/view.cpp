#include "ui/view.h"

namespace masklab::ui {

void View::set(int index, Field field, std::optional<FieldValue> value) {
  const std::optional<Hint> hint = session.hint();
  const FieldValue old = entry(index).valueIn(session.scene().engine, field);
  const bool replays =
      hint && hint->entry == index && hint->field == field && value == hint->appliedTo(old);
  act([edit = Edit{index, field, value}, replays](Session& target) {
    Failure failure = target.set(edit);
    if (replays) target.replay();
    return failure;
  });
}

void View::changeBody(int index, const Body& body) {
  act([index, body](Session& target) { return target.changeBody(index, body); });
}

void View::changeScene(const Scene& scene) {
  act([scene](Session& target) { return target.change(scene); });
}

void View::refuse(const Error& error) {
  act([error](Session&) { return Failure(error); });
}

}  // namespace masklab::ui
