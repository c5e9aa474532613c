// Small pieces that several panels share.
#pragma once

#include "ui/view.h"

namespace masklab::ui {

// Where each body of a pair is shown, for the arrows of what is one-way.
struct Towards {
  ImVec2 a = {-1, 0};
  ImVec2 b = {1, 0};
};

// The response, and a bell beside it if the pair notifies. What is unknown is a question mark.
void drawOutcome(Kit& kit, Rect box, const Outcome& outcome, Towards towards = {});
void drawLegend(View& view, Column& column);
Phrase evidenceInWords(const EngineInfo& engine);
// In alphabetical order.
std::vector<const EngineInfo*> sortedEngines();
// Such as "hero collision": what a screen reader calls the controls of a field.
std::string labelOf(View& view, int index, Field field);
void drawSwatch(View& view, Rect box, int index);
// An entry's name, cut to a width. The words that other names share go first, and before them
// those of the entry that it is shown beside.
std::string shortName(View& view, int index, Font font, float width, int beside = -1);

// How many of a long list's items to show, and after them the button that shows more.
std::size_t shownOf(const View& view, std::size_t count, std::size_t few);
void drawShowMore(View& view, Column& column, std::size_t count, std::size_t few);

// A captioned field of one or two numbers. It returns none of them if it was emptied.
std::optional<std::vector<double>> numbersField(View& view, Flow& flow, const char* key,
                                                const Phrase& caption, const std::string& owner,
                                                const std::vector<double>& numbers,
                                                std::size_t count, std::string_view placeholder);
// What a field returned, as numbers. Anything else is refused.
std::optional<std::vector<double>> acceptNumbers(View& view,
                                                 const std::optional<std::string>& typed,
                                                 std::size_t count);
// Draws the caption of a control, and returns the place for the control.
Rect captioned(Kit& kit, Flow& flow, std::string_view caption, float width);

}  // namespace masklab::ui
