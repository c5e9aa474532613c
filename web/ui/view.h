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

// A query's ray while one of its ends is dragged. The scene gets it when that is let go.
struct HeldRay {
  int entry;
  Ray ray;
  Vec2 Ray::*end;
};

// Choices of the visitor's that are no part of the scene, and so of no undo.
struct ViewState {
  Panel tool = Panel::Matrix;  // The one of the panels after `Log` that is shown.
  Panel tabInView = Panel::Bits;
  bool allBits = false;
  bool allBodies = false;
  bool showsLayers = true;  // In place of the pairs, where the engine has a layer matrix.
  bool longList = false;
  bool keepOtherPairs = false;
  int expandedKey = -1;  // Of the entry whose card shows all its fields.
  int wishScope = 0;     // The pair, or the whole row of its first or second body.
  int codeTarget = 0;
  std::string search;
  std::string clipboard;  // For the host to take.
  std::optional<unsigned> copiedRevision;
  bool copyRefused = false;
  std::optional<unsigned> wishNoticeFor;  // The revision whose wishes are answered in a notice.

  // Requests that hold for one pass: the one after the visitor's input.
  bool answersVisitor = false;
  bool startsOver = false;  // There is a new document or a new layout.
  bool searchChanged = false;
  bool entryAdded = false;
  bool wishMade = false;
  std::optional<Panel> jumpTo;

  // What the last pass drew.
  std::vector<int> highlighted;   // The bodies that the bit under the pointer stands for.
  std::vector<Rect> dragHandles;  // Where a touch drags a body, rather than scrolling the page.
  std::optional<Rect> noticeBox;
  bool dragging = false;  // A body.
  std::optional<HeldRay> heldRay;
};

struct View {
  Kit& kit;
  Session& session;
  ViewState& state;
  PanelSet panels;
  std::vector<int> highlighted;  // As the last frame left it.
  bool compact = false;          // For a phone, upright or on its side.

  const Body& body(int index) const { return session.scene().bodies[index]; }
  Entry entry(int index) const { return session.scene().entry(index); }
  const std::string& nameOf(int index) const { return entry(index).name(); }
  Colour colourOf(int index) const { return kit.theme.body(session.keyOf(index)); }
  bool isHighlighted(int index) const {
    return std::find(highlighted.begin(), highlighted.end(), index) != highlighted.end();
  }
  bool showsWishOutcomeAsNotice() const {
    return state.wishNoticeFor == session.revision() && !session.notice();
  }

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
  // After the hinted edit the newcomer should see the bodies meet, so that one replays.
  void set(int index, Field field, std::optional<FieldValue> value);
  void changeBody(int index, const Body& body);
  void changeScene(const Scene& scene);
  void refuse(const Error& error);
};

}  // namespace masklab::ui
