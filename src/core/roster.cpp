#include "core/roster.hpp"

#include "core/looks.hpp"

namespace recess {

void describe(schema::Names<Skill>& names) {
    names.add("rookie", Skill::rookie);
    names.add("pro", Skill::pro);
    names.add("legend", Skill::legend);
}

void describe(schema::Table<Seat>& table) {
    table.add("name", &Seat::name);
    table.add("team", &Seat::team, {.min = 0, .max = max_seats - 1});
    table.add("look", &Seat::look, {.min = 0, .max = looks::last});
    table.add("bot", &Seat::bot);
    table.add("skill", &Seat::skill);
}

void describe(schema::Table<Roster>& table) {
    table.add("seats", &Roster::seats);
}

}  // namespace recess
