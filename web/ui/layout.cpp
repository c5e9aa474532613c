#include "ui/layout.h"

#include "ui/panels/panels.h"

namespace masklab::ui {
namespace {

constexpr float kGap = 8;
constexpr float kTwoColumnsFrom = 620;
constexpr float kThreeColumnsFrom = 1000;
constexpr float kRoomyFrom = 440;    // In height.
constexpr float kCaptionFrom = 560;  // The height from which one column keeps the caption in view.
constexpr float kUsefulWorldHeight = 240;

class Workspace {
 public:
  Workspace(View& view, Rect box)
      : view_(view),
        kit_(view.kit),
        hasWorld_(view.panels.has(Panel::World)),
        tabs_(tabsOf(view)),
        width_(box.width) {
    const bool narrow = box.width < kTwoColumnsFrom;
    view.compact = narrow || box.height < kRoomyFrom;
    captionScrolls_ = !tabs_.empty() && box.height < (narrow ? kCaptionFrom : kRoomyFrom);
    room_ = view.compact ? box.inset(std::max(kit_.scrollBarWidth(), 8.0F), 4) : box.inset(14, 10);
  }

  float draw() {
    Column top = room_.column();
    drawHeader(view_, top, width_ < kTwoColumnsFrom);
    if (!captionScrolls_) drawCaption(view_, top);
    if (width_ < kTwoColumnsFrom) drawToolRow(view_, top.take(kit_.controlHeight(), 4));
    room_.cutTop(top.y - room_.y);

    if (tabs_.empty()) {
      drawNotice(view_, room_);
      drawPinned(room_, true);
      return shortfall_;
    }
    const bool splits = tabs_.front() == Panel::Bits && tabs_.back() > Panel::Log &&
                        width_ >= (hasWorld_ ? kThreeColumnsFrom : 860);
    const bool beside = hasWorld_ && width_ >= kTwoColumnsFrom;
    if (beside) {
      const float panes = splits ? bodiesWidth() + toolsWidth() : stackWidth();
      Rect left = room_.cutLeft(room_.width - panes, kGap + 2);
      drawPinned(left, true);
    } else {
      drawPinned(room_, false);
    }
    room_.width += kit_.scrollBarWidth();  // The last scroll bar lies in the margin.
    splits ? drawSideBySide() : drawStack(room_, tabs_);
    return shortfall_;
  }

 private:
  // From the widest down: a byte, or four bits, on one line with the mask's name and value.
  float bodiesWidth() const { return width_ >= 1560 ? 570 : width_ >= 1220 ? 436 : 330; }
  float stackWidth() const { return width_ >= 1100 ? 570 : width_ >= 800 ? 436 : 330; }
  float toolsWidth() const {
    return std::round(width_ * (view_.session.entryCount() > kMostCardsUnasked ? 0.37F : 0.32F));
  }

  // What never scrolls. If it `fills` the room the world takes what is spare, and else a share.
  void drawPinned(Rect& room, bool fills) {
    const float status = heightOfStatus(view_, room.width);
    const float playback = hasWorld_ && width_ >= kTwoColumnsFrom ? kit_.controlHeight() + kGap : 0;
    if (hasWorld_) {
      const float share =
          std::clamp(room.height * 0.36F, 130.0F, std::max(room.width * 0.7F, 130.0F));
      const float height = std::round(fills ? room.height - status - playback : share);
      if (fills) needs(kUsefulWorldHeight, height);
      drawWorld(view_, room.cutTop(std::max(height, 60.0F), view_.compact ? 4 : kGap));
      if (playback > 0) drawPlayback(view_, room.cutTop(kit_.controlHeight(), kGap));
    } else if (fills) {
      needs(status, room.height);
    }
    if (status > 0) drawStatus(view_, room.cutTop(status - kGap, 4));
  }

  void drawSideBySide() {
    Rect left = room_.cutLeft(bodiesWidth(), kit_.appearance.touch ? kGap : 2);
    Rect right = room_;
    std::erase(tabs_, Panel::Bits);
    const bool explains = std::erase(tabs_, Panel::Pair) > 0 && view_.session.bodyCount() > 0;
    // With many bodies the matrix needs its whole column, and only the pair has cards.
    Rect& lower = view_.session.entryCount() > kMostCardsUnasked ? left : right;
    const float share = view_.session.bodyCount() <= 4 ? 0.44F : 0.33F;
    Rect explanation = lower.cutBottom(explains ? std::round(lower.height * share) : 0, 0);
    if (explains) lower.height -= kGap;
    const bool hasRoom = explanation.height > 200;
    const bool covered = hasRoom && drawNotice(view_, explanation) && explanation.height < 50;

    drawPane("bodies", left, {Panel::Bits});
    drawStack(right, tabs_, !hasRoom);
    if (explains && !covered) drawPane("explanation", explanation, {Panel::Pair});
  }

  // The bodies, the explanation and the chosen tool in one scrolling pane, under their tabs.
  void drawStack(Rect box, const std::vector<Panel>& tabs, bool withNotice = true) {
    if (withNotice) drawNotice(view_, box);
    if (tabs.size() > 1) drawTabBar(view_, box, tabs);
    std::vector<Panel> sections;
    for (const Panel tab : tabs) {
      if (tab < Panel::Log || tab == view_.state.tool) sections.push_back(tab);
    }
    drawPane("stack", box, sections);
  }

  void drawPane(const char* key, Rect box, const std::vector<Panel>& sections) {
    ViewState& state = view_.state;
    const bool hasTabs = std::string_view(key) == "stack";
    ScrollArea area(kit_, key, box,
                    kit_.tr(hasTabs ? Phrase{"Panels", "面板"} : titleOf(sections.front())),
                    kit_.theme.background);
    if (state.startsOver) area.scrollToTop(area.column.y);
    if (std::exchange(captionScrolls_, false)) drawCaption(view_, area.column);
    for (const Panel section : sections) {
      if (hasTabs && state.jumpTo == section) area.scrollToTop(area.column.y);
      if (hasTabs && (section == sections.front() || area.column.y <= box.y + box.height / 3))
        state.tabInView = section;
      drawSection(view_, area, section);
    }
    needs(ScrollArea::contentHeightOf(kit_, key) - kGap, box.height);
  }

  void needs(float height, float given) { shortfall_ = std::max(shortfall_, height - given); }

  View& view_;
  Kit& kit_;
  bool hasWorld_;
  std::vector<Panel> tabs_;
  float width_;
  bool captionScrolls_;
  Rect room_;
  float shortfall_ = 0;
};

}  // namespace

float drawWorkspace(View& view, Rect box) { return Workspace(view, box).draw(); }

}  // namespace masklab::ui
