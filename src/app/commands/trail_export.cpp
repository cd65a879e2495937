#include "app/commands/trail_export.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/trail/rules/export.hpp"

namespace recess::app {

void trail_export(const std::string& track, MatchOptions options, const std::filesystem::path& out) {
    const std::string ending = lower_case(out.extension().string());
    const std::string shown = printable(out.string());
    if (ending != ".json" && ending != ".obj")
        throw Error("--out is \"{}\", but must end in .json or .obj", shown);

    options.named["track"] = track;
    const std::filesystem::path file = trail::track_file(options);
    if (std::error_code not_there; std::filesystem::equivalent(file, out, not_there)) {
        throw Error("--out is \"{}\", which is the track itself; choose another name", shown);
    }
    const track::Recording recording = track::read_recording(file);
    for (const std::string& warning : recording.warnings) cli::warn(warning);

    const trail::Setup setup =
        trail::setup_for(trail::course_of(recording, trail::with_shared_recipe(options, file)));
    write_file(out, ending == ".obj" ? trail::to_obj(setup) : trail::to_json(setup));
    const trail::Census census = trail::census_of(setup.level);
    cli::print(fmt::format("Wrote {}: {} platforms, {} cells, {} holes and {} enemies.\n", shown,
                           census.platforms, census.cells, census.holes, census.enemies));
}

}  // namespace recess::app
