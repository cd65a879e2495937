#pragma once

#include <cstdint>

#include <schema/list.hpp>
#include <schema/schema.hpp>
#include <schema/text.hpp>

namespace recess {

inline constexpr int max_seats = 8;

enum class Skill : std::uint8_t { rookie, pro, legend };

struct Seat {
    schema::Text<32> name;
    int team = 0;
    int look = 0;  ///< As core/looks.hpp packs it. Bots have stock looks, and all differ.
    bool bot = true;
    Skill skill = Skill::pro;  ///< Of the bot that plays this seat, or minds it for a person.
};

/// Who sits where. It may change during a match, and is no part of the state or its hash.
struct Roster {
    schema::List<Seat, max_seats> seats;
};

void describe(schema::Names<Skill>& names);
void describe(schema::Table<Seat>& table);
void describe(schema::Table<Roster>& table);

}  // namespace recess
