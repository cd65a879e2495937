// What tools/check-portability runs on each system, and tools/check-determinism from each compiler.
//   portability record FOLDER   The bots play the pinned matches, which are saved there.
//   portability verify FOLDER   The inputs of those replays are re-run, and every tick is compared.

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <filesystem>
#include <string_view>

#include <replay/file_store.hpp>

#include "catalog/catalog.hpp"
#include "core/error.hpp"
#include "match/match.hpp"
#include "match/recording.hpp"
#include "match/rerun.hpp"
#include "tests/support/pinned_matches.hpp"

namespace recess::test {
namespace {

std::uint64_t record(const PinnedMatch& pinned, replay::Store& file) {
    match::Match match(catalog::game(pinned.game), pinned.options);
    match::Recording recording(match.rules(), match.setup(), {&file});
    while (!match.finished()) {
        match.tick();
        recording.add(match.last_tick());
    }
    recording.finish();
    if (const auto problem = recording.take_problem()) throw Error("{}", *problem);
    return match.hash();
}

std::uint64_t verify(const PinnedMatch& pinned, const replay::Store& file) {
    const match::Rerun rerun = match::rerun(catalog::game(pinned.game), file);
    if (!rerun.from_start) throw Error("some ticks are missing");
    return rerun.hash;
}

bool ends_as_pinned(const PinnedMatch& pinned, bool recording, const std::filesystem::path& folder) {
    try {
        replay::FileStore file(folder / fmt::format("{}.replay", pinned.name));
        const auto hash = fmt::format("{:016x}", recording ? record(pinned, file) : verify(pinned, file));
        if (hash != pinned.hash) throw Error("the hash is {}, not {}", hash, pinned.hash);
        fmt::print("  {:<13} {}\n", pinned.name, hash);
        return true;
    } catch (const std::exception& error) {
        fmt::print("  {:<13} FAILED: {}\n", pinned.name, error.what());
        return false;
    }
}

}  // namespace
}  // namespace recess::test

int main(int count, char** arguments) {
    const std::string_view action = count == 3 ? arguments[1] : "";
    if (action != "record" && action != "verify") {
        fmt::print(stderr, "Usage: portability record|verify FOLDER\n");
        return 2;
    }
    bool passed = true;
    for (const auto& pinned : recess::test::pinned_matches())
        passed &= recess::test::ends_as_pinned(pinned, action == "record", arguments[2]);
    return passed ? 0 : 1;
}
