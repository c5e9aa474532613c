// One function a panel. Given a column, it draws from its top, and moves the column past itself.
#pragma once

#include "ui/kit/scroll_area.h"
#include "ui/view.h"

namespace masklab::ui {

// With more bodies and queries than this, only the explained pair has cards.
inline constexpr int kMostCardsUnasked = 12;

// If `narrow`, it leaves the engine to a tool row, which also has the playback buttons.
void drawHeader(View& view, Column& column, bool narrow);
void drawToolRow(View& view, Rect row);
void drawCaption(View& view, Column& column);
// Takes its room from the bottom of `room`. False if there is nothing to tell.
bool drawNotice(View& view, Rect& room);

void drawWorld(View& view, Rect box);
// Returns the part of the row that is left.
Rect drawPlayback(View& view, Rect row);
// The verdict on the explained pair, and the latest notifications.
float heightOfStatus(View& view, float width);
void drawStatus(View& view, Rect box);

// The chosen panels that scroll, in order.
std::vector<Panel> tabsOf(View& view);
const Phrase& titleOf(Panel panel);
void drawTabBar(View& view, Rect& room, const std::vector<Panel>& tabs);
void drawSection(View& view, ScrollArea& area, Panel panel);

void drawBodies(View& view, ScrollArea& area);
// The ring round a control, if the hint is about it, and the words under it.
void drawHintRing(View& view, Rect box, int index, Field field, int bit = -1);
void drawHint(View& view, Column& column, const Hint& hint);
void drawMaskRow(View& view, Column& column, int index, Field field);
// Unless `all` are asked for, those that are seldom used are left out while they are unset.
bool showsField(View& view, int index, Field field, bool all);
void drawSwitches(View& view, Column& column, int index, bool all);
void drawPlacement(View& view, Column& column, int index);
void drawRayEnds(View& view, Column& column, int index);

void drawPairPicker(View& view, Rect row);
void drawExplanation(View& view, Column& column);

// `paneHeight` is how much of the column can be seen at once.
void drawMatrix(View& view, Column& column, float paneHeight);
void drawLayerMatrix(View& view, Column& column, float mostHeight);
void drawWishes(View& view, Column& column);
// Whether the wishes are met, and else the edits that would meet them.
void drawWishOutcome(View& view, Column& column);
void drawLint(View& view, Column& column);
void drawEngines(View& view, Column& column);
void drawCode(View& view, Column& column);
void drawSceneSettings(View& view, Column& column);

}  // namespace masklab::ui
