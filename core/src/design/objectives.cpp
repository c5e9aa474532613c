#include "design/objectives.h"

namespace masklab::design {
namespace {

constexpr std::array<Field, 2> kCategoryFields = {Field::Category, Field::SolverCategory};

// The bits that mean something already, but for one that is named after this very body.
Mask bitsInUse(const Encoding& encoding, int body) {
  Mask used = encoding.info.builtInLayers;
  for (const Filter& filter : encoding.start) {
    if (filter.category != encoding.info.allBits()) used |= filter.category;
  }
  Mask bit = 1;
  for (const std::string& name : encoding.scene.categories) {
    if (name == encoding.scene.entry(body).name()) return ~bit;
    if (!name.empty()) used |= bit;
    bit <<= 1;
  }
  return used;
}

// The matrix belongs to no body, so its cells go with the first one that the search opens.
void cellsUnedited(const Encoding& encoding, int body, Lits& aims) {
  if (body != encoding.opened().front()) return;
  for (const Lit cell : encoding.uneditedCells()) aims.push_back(cell);
}

Lit hasType(Encoding& encoding, int body, BodyType type) {
  Lits bits = encoding.bitsOf(body, Field::Type);
  int code = static_cast<int>(type);
  for (Lit& bit : bits) {
    bit = is(bit, (code & 1) != 0);
    code >>= 1;
  }
  return encoding.sat.all(bits);
}

}  // namespace

void typeUnedited(Encoding& encoding, int body, Lits& aims) {
  aims.push_back(encoding.unedited(body, Field::Type));
}

void keepsMoving(Encoding& encoding, int body, Lits& aims) {
  if (encoding.start[body].isQuery || encoding.start[body].type == BodyType::Static) return;
  if (encoding.scene.bodies[body].velocity.value_or(Vec2{}) != Vec2{})
    aims.push_back(negated(hasType(encoding, body, BodyType::Static)));
}

void fieldsUnedited(Encoding& encoding, int body, Lits& aims) {
  cellsUnedited(encoding, body, aims);
  for (const Field field : kAnyFields) {
    if (!encoding.scene.entry(body).unknown().has(field))
      aims.push_back(encoding.unedited(body, field));
  }
}

void noNewSensor(Encoding& encoding, int body, Lits& aims) {
  if (!encoding.start[body].sensor) aims.push_back(encoding.unedited(body, Field::Sensor));
}

void keepsNature(Encoding& encoding, int body, Lits& aims) {
  const Filter& start = encoding.start[body];
  aims.push_back(encoding.sat.either(encoding.unedited(body, Field::Type),
                                     hasType(encoding, body, BodyType::Kinematic)));
  if (start.type != BodyType::Static) noNewSensor(encoding, body, aims);
}

void bitsUnchanged(Encoding& encoding, int body, Lits& aims) {
  cellsUnedited(encoding, body, aims);
  for (const Field field : kAnyFields) {
    if (isMask(field)) {
      for (const Lit lit : encoding.unchangedBits(body, field)) aims.push_back(lit);
    } else {
      aims.push_back(encoding.unedited(body, field));
    }
  }
}

void nothingSurprising(Encoding& encoding, int body, Lits& aims) {
  const BodyType type = encoding.start[body].type;
  for (const Field field : kAnyFields) {
    if (field == Field::Collision || field == Field::Contact) continue;
    const Lit unedited = encoding.unedited(body, field);
    aims.push_back(unedited);
    if (field == Field::Category) {
      aims.push_back(encoding.sat.either(unedited, encoding.sat.any(encoding.bitsOf(body, field))));
    }
    // These count twice.
    if (field == Field::Type && type == BodyType::Static && !encoding.start[body].sensor)
      aims.push_back(unedited);
    if (field == Field::Sensor && type != BodyType::Static) aims.push_back(unedited);
  }
}

void narrowCategories(Encoding& encoding, int body, Lits& aims) {
  for (const Field field : kCategoryFields) {
    const Lit unedited = encoding.unedited(body, field);
    for (const Lit bit : encoding.bitsOf(body, field)) {
      aims.push_back(encoding.sat.either(unedited, negated(bit)));
    }
  }
}

void lowFreeBits(Encoding& encoding, int body, Lits& aims) {
  const Lits& category = encoding.bitsOf(body, Field::Category);
  const Lit unedited = encoding.unedited(body, Field::Category);
  const Mask used = bitsInUse(encoding, body);
  for (const Mask bits : {used, ~used}) {
    for (int bit = static_cast<int>(category.size()) - 1; bit >= 0; --bit) {
      if ((bits >> bit & 1) != 0)
        aims.push_back(encoding.sat.either(unedited, negated(category[bit])));
    }
  }
  const Lits group = encoding.unchangedBits(body, Field::Group);
  if (!group.empty()) aims.push_back(group[0]);  // Its sign.
  for (const Field field : kAnyFields) {
    const Lits unchanged = encoding.unchangedBits(body, field);
    for (auto lit = unchanged.rbegin(); lit != unchanged.rend(); ++lit) aims.push_back(*lit);
  }
}

}  // namespace masklab::design
