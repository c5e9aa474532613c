#include "ui/view.h"

namespace masklab::ui {

void View::set(int index, Field field, std::optional<FieldValue> value) {
  changeBody(index, Body(body(index)).set(field, value));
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
