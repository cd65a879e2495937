#pragma once

// The schemas of Orbit's types. Each field is named once, with its range and precision.

#include <schema/schema.hpp>

#include "games/orbit/rules/events.hpp"

namespace recess::orbit {

schema::Schema tuning_schema();
schema::Schema system_file_schema();
schema::Schema setup_schema();
schema::Schema input_schema();
schema::Schema state_schema();
schema::Schema event_schema();

}  // namespace recess::orbit
