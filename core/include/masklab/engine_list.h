// The only list of engines. A line `X(Name)` gives `Engine::Name`, and expects the definition
// `kName` in core/src/engines. New engines go at the end, so that the enum's values stay.
#pragma once

// clang-format off
#define MASKLAB_ENGINES(X) \
  X(Cocos2dx)              \
  X(SpriteKit)             \
  X(Box2d)                 \
  X(Box2d3)                \
  X(Chipmunk)              \
  X(Matter)                \
  X(Rapier)                \
  X(Godot3)                \
  X(Godot4)                \
  X(Planck)                \
  X(Love)                  \
  X(Arcade)                \
  X(Creator3)              \
  X(Unity2d)
// clang-format on
