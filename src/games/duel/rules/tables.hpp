#pragma once

// The schemas of Duel's types. Each field is named once, with its range and precision.

#include <schema/schema.hpp>

#include "games/duel/rules/events.hpp"

namespace recess::duel {

void describe(schema::Names<Attack>& names);
void describe(schema::Names<Hold>& names);

schema::Schema tuning_schema();
schema::Schema move_file_schema();
schema::Schema setup_schema();
schema::Schema input_schema();
schema::Schema state_schema();
schema::Schema event_schema();

}  // namespace recess::duel
