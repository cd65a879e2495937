#include "games/orbit/rules/setup.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <optional>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/options.hpp"
#include "core/random.hpp"
#include "core/toml.hpp"
#include "games/orbit/rules/tables.hpp"

namespace recess::orbit {
namespace {

constexpr int data_version = 1;
constexpr int online_pilots = 4;
constexpr float longest_epoch_s = 1000;

struct Flaw {
    int body = 0;
    std::string_view cause;
};

/// The furthest that its surface gets from the middle.
float reach_of(const System& system, int body) {
    float reach = system.bodies[body].radius;
    for (int link = body; link != no_parent; link = system.bodies[link].parent)
        reach += system.bodies[link].orbit.radius;
    return reach;
}

std::optional<Flaw> first_flaw(const System& system) {
    if (system.bodies.empty()) return Flaw{0, "there must be at least one body"};
    for (int i = 0; i < std::ssize(system.bodies); ++i) {
        const Body& body = system.bodies[i];
        if (body.parent >= i) return Flaw{i, "a body's parent must come before it"};
        if (body.ring_outer < body.ring_inner) return Flaw{i, "a ring's outer radius is less than its inner"};
        if (reach_of(system, i) > system.boundary) return Flaw{i, "a body goes outside the boundary"};
    }
    return std::nullopt;
}

bool overlaps_another(const System& system) {
    const int last = static_cast<int>(system.asteroids.size()) - 1;
    for (int other = 0; other < last; ++other) {
        const float apart = length(asteroid_position(system, other, 0) - asteroid_position(system, last, 0));
        if (apart < system.asteroids[other].radius + system.asteroids[last].radius + 2) return true;
    }
    return false;
}

/// They share one period, so those that start apart stay apart.
void scatter_asteroids(System& system, const Belt& belt, Random& random) {
    constexpr float cluster_turns = 0.035F;  // To either side of its middle.
    for (int tries = 0; std::ssize(system.asteroids) < belt.asteroids && tries < 20 * max_asteroids;
         ++tries) {
        const int cluster = static_cast<int>(system.asteroids.size()) % belt.clusters;
        Asteroid asteroid{.radius = mix(belt.smallest, belt.largest, square(random.unit()))};
        asteroid.orbit.radius = belt.radius + random.spread(belt.width / 2);
        asteroid.orbit.period_s = belt.period_s;
        asteroid.orbit.phase = static_cast<float>(cluster) / static_cast<float>(belt.clusters) +
                               random.unit() * 2 * cluster_turns;
        asteroid.height = random.spread(belt.thickness / 2);
        system.asteroids.push_back(asteroid);
        if (overlaps_another(system)) system.asteroids.pop_back();
    }
}

System read_system(const std::filesystem::path& path, std::uint32_t seed) {
    const TomlFile file(path, data_version);
    SystemFile read;
    file.read_strictly(system_file_schema(), &read, TomlFile::Keys::any_optional);
    Random random = Random::stream(seed, max_seats);
    System system{
        .boundary = read.boundary, .epoch_s = random.between(0, longest_epoch_s), .bodies = read.bodies};
    if (const std::optional<Flaw> flaw = first_flaw(system)) {
        throw Error("{}: {}", file.locate(fmt::format("bodies[{}]", flaw->body)), flaw->cause);
    }
    scatter_asteroids(system, read.belt, random);
    return system;
}

int seats_asked_for(const MatchOptions& options, Mode mode) {
    if (!option_text(options, ships_option).empty()) {
        return option_integer(options, ships_option, mode == Mode::teams ? 2 : 1, max_seats);
    }
    if (mode != Mode::waves) return max_seats;
    return options.online ? online_pilots : 1;
}

}  // namespace

Setup make_setup(const MatchOptions& options) {
    Setup setup{.seed = options.seed, .mode = static_cast<Mode>(option_choice(options, mode_option))};
    setup.seats = seats_asked_for(options, setup.mode);
    setup.length_ticks = to_ticks(static_cast<float>(60 * option_number(options, minutes_option, 0.05, 60)));
    const TomlFile tuning(data_folder() / "orbit/tuning.toml", data_version);
    tuning.read_strictly(tuning_schema(), &setup.tuning, TomlFile::Keys::all_required);
    const std::filesystem::path own_system = option_text(options, system_option);
    setup.system =
        read_system(own_system.empty() ? data_folder() / "orbit/system.toml" : own_system, options.seed);
    return setup;
}

void check_setup(const Setup& setup) {
    if (const std::optional<Flaw> flaw = first_flaw(setup.system)) {
        throw Error("the match's setup is not valid: {}", flaw->cause);
    }
}

}  // namespace recess::orbit
