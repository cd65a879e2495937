#pragma once

#include "sql/sqlite.hpp"

namespace recess::profile {

using Database = sql::Sqlite;
using sql::Damaged;
using sql::Row;

}  // namespace recess::profile
