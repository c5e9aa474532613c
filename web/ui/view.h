// What a panel is given: the session to show, the kit to show it with, and how it is being shown.
#pragma once

#include <type_traits>

#include "ui/kit/kit.h"
#include "ui/state/session.h"

namespace masklab::ui {

// shell/element/panels.ts names these, in this order.
enum class Panel : std::uint8_t { World, Bits, Pair, Log, Matrix, Lint, Engines, Code, Edit };

struct PanelSet {
  unsigned bits = ~0U;
  bool has(Panel panel) const { return (bits >> static_cast<int>(panel) & 1U) != 0; }
};

// Choices of the visitor's that are no part of the scene, and so of no undo.
struct ViewState {
  Panel tab = Panel::Matrix;
  bool allBits = false;
  bool allBodies = false;
  bool longLog = false;
  bool longList = false;
  bool keepOtherPairs = false;
  int expandedBody = -1;
  int firstRow = 0;
  int firstColumn = 0;
  int codeTarget = 0;
  std::optional<unsigned> copiedRevision;
  std::string clipboard;  // For the host to take.

  // The layout fits itself to its room when that changes, and otherwise stays put.
  bool fitting = false;
  float cardsHeight = 0;

  std::vector<int> spotlight;  // The bodies that the bit under the pointer stands for.
  bool dragging = false;
  std::vector<Rect> grips;  // Where a touch drags a body, rather than scrolling the page.
};

struct View {
  Kit& kit;
  Session& session;
  ViewState& state;
  PanelSet panels;
  std::vector<int> spotlight;  // As the last frame left it.

  const Body& body(int index) const { return session.scene().bodies[index]; }

  // Runs `action(session)` after the frame. If it fails, the control that was used says why.
  template <typename Action>
  void act(Action action) {
    kit.defer([action, &target = session]() -> Failure {
      if constexpr (std::is_void_v<decltype(action(target))>) {
        action(target);
        return std::nullopt;
      } else {
        return action(target);
      }
    });
  }
  void set(int index, Field field, std::optional<FieldValue> value);
  void changeBody(int index, const Body& body);
  void changeScene(const Scene& scene);
  void refuse(const Error& error);
};

}  // namespace masklab::ui
