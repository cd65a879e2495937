#include "games/hoops/rules/court_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {
namespace {

const schema::Schema& court_fields() {
    static const schema::Schema fields = court_schema();
    return fields;
}

/// For whoever opens the file in a text editor.
std::string_view remark_on(std::string_view key) {
    constexpr auto remarks = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"scenery", "park, rooftop or moon"},
         {"light", "usual, morning, noon, afternoon, sunset or night"},
         {"gravity", "m/s²"},
         {"air_density", "kg/m³"},
         {"props", "Seen, and never touched. A position is [x, height, z], and a turn is in degrees."},
         {"hoops", "The first is at the +z end. With one, every team attacks it."},
         {"spawns", "Where each player lines up, for a team that attacks toward +z."},
         {"winds", "In degrees anticlockwise from +z, and m/s."},
         {"trapdoors", "Times are counted from the start of each play."},
         {"cage", "Play goes on anywhere inside the fence, and the ball bounces off it."}});
    const auto* found =
        std::ranges::find_if(remarks, [&](const auto& remark) { return remark.first == key; });
    return found == remarks.end() ? std::string_view() : found->second;
}

}  // namespace

std::vector<std::filesystem::path> shipped_courts() {
    std::vector<std::filesystem::path> files;
    std::error_code error;
    for (const auto& entry : std::filesystem::directory_iterator(data_folder() / "hoops/courts", error))
        files.push_back(entry.path());
    std::ranges::stable_sort(files, {},
                             [](const auto& file) { return std::pair(file.stem() != "park", file); });
    return files;
}

std::filesystem::path own_courts_folder() {
    return user_data_folder() / "courts";
}

std::filesystem::path find_court(const std::string& name) {
    std::vector<std::string> shipped;
    for (const std::filesystem::path& file : shipped_courts()) {
        if (file.stem() == name) return file;
        shipped.push_back(file.stem().string());
    }
    std::error_code error;
    if (std::filesystem::exists(name, error)) return name;
    if (auto own = own_courts_folder() / (name + ".toml"); std::filesystem::exists(own, error)) return own;
    std::ranges::stable_sort(shipped);
    throw Error("--map is \"{}\", but must be a court file or one of: {}", printable(name),
                fmt::join(shipped, ", "));
}

Court read_court(const TomlFile& file) {
    constexpr std::array<std::string_view, 2> optional{"light", "shift"};
    Court court;
    file.read_strictly(court_fields(), &court, TomlFile::Keys::all_required, optional);
    return court;
}

Court read_court(const std::filesystem::path& path) {
    return read_court(TomlFile(path, court_version));
}

std::string court_text(const Court& court) {
    return fmt::format(
        "# A Hoops court. Play it with `recess play hoops --map FILE`, or open it with `recess hoops edit "
        "FILE`.\n"
        "# Lengths are in metres. A position is [x, z] from the centre spot, and the court's length runs "
        "along z.\n"
        "version = {}\n\n{}",
        court_version, to_toml(court_fields(), &court, remark_on));
}

bool same_court(const Court& a, const Court& b) {
    return court_fields().root().equal(&a, &b);
}

}  // namespace recess::hoops
