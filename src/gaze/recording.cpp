#include "gaze/recording.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/table.hpp"
#include "core/text.hpp"

namespace recess::gaze {
namespace {

/// Where a file keeps what.
struct Layout {
    char separator = ',';
    int header_line = 0;
    Row header;
    std::size_t time = 0;
    std::size_t x = 0;
    std::size_t y = 0;
    std::optional<std::size_t> confidence;
    bool y_up = false;
};

std::optional<Layout> layout_of(const Row& header, char separator, int line) {
    const auto column = [&](std::initializer_list<std::string_view> names) -> std::optional<std::size_t> {
        for (const std::string_view name : names) {
            const auto found = std::ranges::find(header, name, plain_name);
            if (found != header.end()) return found - header.begin();
        }
        return std::nullopt;
    };
    const auto time = column({"t", "gazetimestamp", "timestamp", "time"});
    const auto x = column({"x", "xnorm", "normposx"});
    const auto y = column({"y", "ynorm", "normposy"});
    if (!time || !x || !y) return std::nullopt;
    return Layout{separator, line, header, *time, *x, *y, column({"confidence"}), !column({"y"})};
}

Layout find_layout(std::string_view text) {
    constexpr int most_title_lines = 50;
    std::optional<Layout> layout;
    for (const char separator : {',', ';', '\t', '|'}) {
        for_each_row(text, separator, [&](const Row& row, int line) {
            layout = layout_of(row, separator, line);
            return !layout && line <= most_title_lines;
        });
        if (layout) return *layout;
    }
    throw Error(
        " has no header row that names the columns t, x and y, or those of Pupil Player's gaze positions");
}

/// A spreadsheet's errors start with the same sign, but in a whole row.
bool is_comment(const Row& row, const Layout& layout) {
    return row.front().starts_with("# ") ||
           (row.front().starts_with('#') && row.size() < layout.header.size());
}

Sample sample_in(const Row& row, const Layout& layout, int line) {
    const auto number = [&](std::size_t column) {
        if (column >= row.size() || is_blank(row[column])) return std::numeric_limits<double>::quiet_NaN();
        if (const std::optional<double> parsed = parse_number(row[column])) return *parsed;
        throw Error("{}: {} is '{}', which is not a number", line, printable(layout.header[column]),
                    printable(row[column].substr(0, 40)));
    };
    if (row.size() > layout.header.size() &&
        !std::all_of(row.begin() + std::ssize(layout.header), row.end(), is_blank)) {
        throw Error(
            "{}: has {} cells under a header of {}; if its numbers have decimal commas, save it with "
            "semicolons between them",
            line, row.size(), layout.header.size());
    }
    const double y = number(layout.y);
    const Sample sample{number(layout.time), Vec2(number(layout.x), layout.y_up ? 1 - y : y),
                        layout.confidence ? static_cast<float>(number(*layout.confidence)) : 1};
    if (!std::isfinite(sample.time_s)) throw Error("{}: has no time", line);
    if (sample.confidence > 1.001F)
        throw Error("{}: confidence is {}, but runs from 0 to 1", line, sample.confidence);
    return sample.finite() ? sample : Sample{sample.time_s};
}

/// Other units or an empty column would be read without complaint, and give an aim that never moves or is
/// never smoothed.
void check_usable(const std::vector<Sample>& samples) {
    constexpr std::size_t enough_to_tell = 20;
    std::size_t trusted = 0;
    std::size_t far = 0;
    std::size_t slow = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        trusted += samples[i].trusted() ? 1 : 0;
        far += samples[i].trusted() && length(samples[i].point) > 10 ? 1 : 0;
        slow += i > 0 && samples[i].time_s - samples[i - 1].time_s > 0.9 ? 1 : 0;
    }
    if (trusted == 0 && samples.size() > enough_to_tell)
        throw Error(" has no gaze: in every row x or y is empty, or the confidence is empty or too low");
    if (far > 0 && 10 * far > 9 * trusted)
        throw Error(" x and y seem to be in pixels; divide them by the screen's width and height");
    if (slow > enough_to_tell && 2 * slow > samples.size())
        throw Error(" its times seem not to be in seconds; if they are milliseconds, divide them by 1000");
}

std::vector<Sample> parse_recording(std::string_view text) {
    const Layout layout = find_layout(text);
    std::vector<Sample> samples;
    for_each_row(text, layout.separator, [&](const Row& row, int line) {
        const bool is_data = line > layout.header_line && row != layout.header &&
                             !std::ranges::all_of(row, is_blank) && !is_comment(row, layout);
        if (is_data) samples.push_back(sample_in(row, layout, line));
        return true;
    });
    check_usable(samples);
    return samples;
}

}  // namespace

std::vector<Sample> read_recording(const std::filesystem::path& path) {
    constexpr std::size_t most_bytes = 512U << 20U;  // Over an hour of Pupil's widest export.
    const std::string text = read_text_file(path, most_bytes);
    try {
        return parse_recording(text);
    } catch (const Error& error) {
        throw Error("{}:{}", printable(path.string()), error.what());
    }
}

}  // namespace recess::gaze
