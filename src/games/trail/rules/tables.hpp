#pragma once

// The schemas of Trail's types. Each field is named once, with its range and precision.

#include <schema/schema.hpp>

#include "games/trail/rules/events.hpp"

namespace recess::trail {

/// A chain of rows reaches no further from its start than this.
inline constexpr schema::Spec anywhere{.min = -4096, .max = 4096, .precision = 0x1p-10};

void describe(schema::Table<Cell>& table);

const schema::Schema& level_schema();
schema::Schema tuning_schema();
schema::Schema setup_schema();
schema::Schema input_schema();
schema::Schema state_schema();
schema::Schema event_schema();

}  // namespace recess::trail
