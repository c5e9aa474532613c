// Plays a script from standard input, and prints each event and hash, for comparing with the wasm.
// The first line is a scene. tests/support/replay.js has the other lines, and plays them too.
#include <cstdio>
#include <iostream>

#include "masklab/world.h"

using namespace masklab;

namespace {

void step(World& world, int steps) {
  for (const Event& event : world.step(steps)) {
    std::printf("[\"%s\",\"%s\",\"%s\",%u,%.17g,%.17g,%.17g,%.17g]\n",
                event.type == Event::Type::Begin ? "begin" : "end", world.nameOf(event.a).c_str(),
                world.nameOf(event.b).c_str(), event.step, event.point.x, event.point.y,
                event.normal.x, event.normal.y);
  }
  std::printf("\"%s\"\n", world.hash().c_str());
}

Failure edit(World& world, const std::string& command, const std::string& name) {
  const Result<BodyId> id = world.find(name);
  if (!id) return id.error();
  if (command == "remove") return world.remove(*id);
  if (command == "push") {
    Vec2 impulse;
    std::cin >> impulse.x >> impulse.y;
    return world.applyImpulse(*id, impulse);
  }
  Mask mask = 0;
  std::cin >> mask;
  return world.set(*id, findField(command).value_or(Field::Category), mask);
}

int fail(const Error& error) {
  std::cerr << error.cause.english << '\n';
  return 1;
}

}  // namespace

int main() {
  std::string text;
  std::getline(std::cin, text);
  const Result<Scene> scene = readScene(text);
  if (!scene) return fail(scene.error());
  Result<World> world = World::create(*scene);
  if (!world) return fail(world.error());
  for (std::string command, operand; std::cin >> command >> operand;) {
    if (command == "step") {
      step(*world, std::atoi(operand.c_str()));
    } else if (const Failure failure = edit(*world, command, operand)) {
      return fail(*failure);
    }
  }
}
