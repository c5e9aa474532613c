#include "Defs.h"
const int game::Masks::kSolid = (int)game::Kind::Reef | (int)game::Kind::Diver;
