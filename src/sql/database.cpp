#include "sql/database.hpp"

#include <algorithm>

namespace recess::sql {

int Row::number(int column) const {
    constexpr std::int64_t most = 1'000'000'000;
    return static_cast<int>(std::clamp(wide(column), -most, most));
}

std::int64_t Database::number(std::string_view sql, Arguments arguments) {
    std::int64_t found = 0;
    run(sql, arguments, [&](const Row& row) { found = row.wide(0); });
    return found;
}

void Database::transact(const std::function<void()>& work) {
    transact({}, work);
}

void Database::transact(std::string_view lock, const std::function<void()>& work) {
    if (is_transacting_) throw Error("a transaction cannot begin inside another");
    try {
        begin(lock);
        is_transacting_ = true;
        work();
        script("COMMIT");
        is_transacting_ = false;
    } catch (...) {
        is_transacting_ = false;
        roll_back();
        throw;
    }
}

}  // namespace recess::sql
