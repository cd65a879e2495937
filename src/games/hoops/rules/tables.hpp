#pragma once

// The schemas of Hoops' types. Each field is named once, with its range and precision, and
// that drives rounding, hashing, JSON, replays and the reading of data files.

#include <schema/schema.hpp>

#include "games/hoops/rules/events.hpp"
#include "games/hoops/rules/state.hpp"

namespace recess::hoops {

void describe(schema::Names<Challenge>& names);

schema::Schema court_schema();
schema::Schema tuning_schema();
schema::Schema setup_schema();
schema::Schema input_schema();
schema::Schema state_schema();
schema::Schema event_schema();

}  // namespace recess::hoops
