#include "design/objectives.h"

namespace masklab::design {
namespace {

constexpr std::array<Field, 2> kCategoryFields = {Field::Category, Field::SolverCategory};

// The bits that mean something already, but for one that is named after this very body.
Mask bitsInUse(const Encoding& encoding, int body) {
  Mask used = 0;
  for (const Filter& filter : encoding.start) {
    if (filter.category != encoding.rules.info.allBits()) used |= filter.category;
  }
  Mask bit = 1;
  for (const std::string& name : encoding.scene.categories) {
    if (name == encoding.scene.bodies[body].name) return ~bit;
    if (!name.empty()) used |= bit;
    bit <<= 1;
  }
  return used;
}

}  // namespace

void typeUnedited(Encoding& encoding, int body, Lits& aims) {
  aims.push_back(encoding.unedited(body, Field::Type));
}

void fieldsUnedited(Encoding& encoding, int body, Lits& aims) {
  for (const Field field : kFields) {
    if (!encoding.scene.bodies[body].unknown.has(field))
      aims.push_back(encoding.unedited(body, field));
  }
}

void noNewSensor(Encoding& encoding, int body, Lits& aims) {
  if (!encoding.start[body].sensor) aims.push_back(encoding.unedited(body, Field::Sensor));
}

void bitsUnchanged(Encoding& encoding, int body, Lits& aims) {
  for (const Field field : kFields) {
    if (isMask(field)) {
      for (const Lit lit : encoding.unchangedBits(body, field)) aims.push_back(lit);
    } else {
      aims.push_back(encoding.unedited(body, field));
    }
  }
}

void nothingSurprising(Encoding& encoding, int body, Lits& aims) {
  const BodyType type = encoding.start[body].type;
  for (const Field field : kFields) {
    if (field == Field::Collision || field == Field::Contact) continue;
    const Lit unedited = encoding.unedited(body, field);
    aims.push_back(unedited);
    if (field == Field::Category) {
      aims.push_back(encoding.sat.either(unedited, encoding.sat.any(encoding.bitsOf(body, field))));
    }
    // These count twice.
    if (field == Field::Type && type == BodyType::Static) aims.push_back(unedited);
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
  aims.push_back(encoding.unchangedBits(body, Field::Group)[0]);  // Its sign.
  for (const Field field : kFields) {
    const Lits unchanged = encoding.unchangedBits(body, field);
    for (auto lit = unchanged.rbegin(); lit != unchanged.rend(); ++lit) aims.push_back(*lit);
  }
}

}  // namespace masklab::design
