#pragma once

// The season as it stands, drawn to fill a rectangle. The player's team is marked in gold.

#include "app/league/office.hpp"

namespace recess::app {

void draw_table(Client& client, ui::Rect body);
void draw_leaders(Client& client, ui::Rect body, int hoops::Statistics::*statistic);
/// Until the round robin is over, it shows who would meet if it ended today.
void draw_bracket(Client& client, const ui::Rect& body);
/// A card for each fixture. `counted`, from 0 to 1, is how much of each score has been counted up.
void draw_round(Client& client, ui::Rect body, int round, float counted = 1);
/// The two teams of a fixture that is yet to be played, with their records.
void draw_billboard(Client& client, const ui::Rect& rect, const league::Fixture& fixture);

}  // namespace recess::app
