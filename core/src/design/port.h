// A port whose losses are told one body at a time. A large scene can lose most of its pairs, and
// the sentences for all of them would take hundreds of megabytes.
#pragma once

#include <vector>

#include "design/requirements.h"

namespace masklab::design {

class Porting {
 public:
  Porting(Scene scene, Engine engine);

  const Scene& before() const { return before_; }
  const Scene& after() const { return after_; }

  // Of its pairs with itself, with later bodies and with queries.
  std::vector<PairChange> lossesOf(int body) const;
  std::vector<BodyChange> changes() const;

 private:
  bool isNeedless() const { return before_.engine == after_.engine; }

  Scene before_;
  Scene after_;
  Requirements behaviour_;
  Filters filtersBefore_;
  Filters filtersAfter_;
};

}  // namespace masklab::design
