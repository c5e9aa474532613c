// The two kinds of motion that Box2D's solver does not give: characters, and fast bodies.
#pragma once

#include <memory>
#include <vector>

#include "world/contacts.h"
#include "world/entity.h"

namespace masklab {

using Entities = std::vector<std::unique_ptr<Entity>>;

// Moves every body by one step, once the contacts are up to date. Returns whether any was awake.
bool moveBodies(b2World& physics, Contacts& contacts, const Entities& entities);

}  // namespace masklab
