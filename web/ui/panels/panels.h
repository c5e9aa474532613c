// One function a panel. Each draws from the top of a column, and moves the column past itself.
#pragma once

#include "ui/view.h"

namespace masklab::ui {

void drawHeader(View& view, Column& column);
void drawNotice(View& view, Column& column);

void drawWorld(View& view, Rect box);
void drawTransport(View& view, Column& column);
void drawLog(View& view, Column& column, std::size_t lines);

void drawBodies(View& view, Column& column);
void drawMaskRow(View& view, Column& column, int index, Field field);
void drawSwitches(View& view, Column& column, int index);
void drawPlacement(View& view, Column& column, int index);

void drawPairPicker(View& view, Flow& flow);
void drawPair(View& view, Column& column);

void drawMatrix(View& view, Column& column);
void drawWishes(View& view, Column& column);
void drawLint(View& view, Column& column);
void drawEngines(View& view, Column& column);
void drawCode(View& view, Column& column);
void drawSceneSettings(View& view, Column& column);

}  // namespace masklab::ui
