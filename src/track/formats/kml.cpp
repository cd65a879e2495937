#include <cmath>
#include <vector>

#include "core/table.hpp"
#include "core/text.hpp"
#include "track/formats/values.hpp"
#include "track/formats/xml.hpp"

namespace recess::track {
namespace {

constexpr std::string_view kml_spaces = " \t\r\n";

/// Removes numbers for as long as commas join them, with or without spaces round those.
void take_joined_numbers(std::string_view& text, std::vector<double>& numbers) {
    numbers.clear();
    for (bool joined = true; joined && !text.empty();) {
        if (numbers.size() > 3 * most_samples) refuse_count();
        const std::string_view word = text.substr(0, text.find_first_of(", \t\r\n"));
        numbers.push_back(number_in(word));
        text = trimmed(text.substr(word.size()));
        joined = text.starts_with(',');
        if (joined) text = trimmed(text.substr(1));
    }
}

/// Some writers put commas between tuples too. The second tuple starts where a number is most like the first.
/// Gives 0 for whole numbers only, which come of decimal commas.
std::size_t tuple_size(const std::vector<double>& numbers) {
    if (numbers.size() <= 3) return numbers.size();
    if (numbers[0] == std::trunc(numbers[0]) && numbers[1] == std::trunc(numbers[1]) &&
        numbers[2] == std::trunc(numbers[2]) && numbers[3] == std::trunc(numbers[3])) {
        return 0;
    }
    return std::abs(numbers[2] - numbers[0]) < std::abs(numbers[3] - numbers[0]) ? 2 : 3;
}

void read_coordinates(std::string_view text, Fixes& fixes) {
    std::vector<double> numbers;
    while (!text.empty()) {
        take_joined_numbers(text, numbers);
        const std::size_t size = tuple_size(numbers);
        if (size < 2) {
            fixes.skip();
            continue;
        }
        for (std::size_t i = 0; i + 1 < numbers.size(); i += size) {
            const bool has_altitude = size == 3 && i + 2 < numbers.size() && std::abs(numbers[i + 2]) < 1e7;
            fixes.add({numbers[i + 1], numbers[i], unknown,
                       has_altitude ? static_cast<float>(numbers[i + 2]) : unknown});
        }
    }
}

Fix read_track_coord(std::string_view text) {
    // Commas are wrong here, but occur: between the numbers if those have points, and otherwise in them.
    const bool commas_part = text.find('.') != std::string_view::npos;
    const auto next = [&] {
        text = trimmed(text);
        return take_until(text, commas_part ? ", \t\r\n" : kml_spaces);
    };
    const double longitude = number_in(next());
    const double latitude = number_in(next());
    return {latitude, longitude, unknown, measure_in(next())};
}

bool has_same_ends(const Fixes& a, const Fixes& b) {
    const auto same = [](const Fix& one, const Fix& other) {
        return std::hypot(one.latitude - other.latitude, one.longitude - other.longitude) < 1e-5;
    };
    return a.valid.size() > 1 && a.valid.size() == b.valid.size() && same(a.valid.front(), b.valid.front()) &&
           same(a.valid.back(), b.valid.back());
}

class Kml final : public Dialect {
public:
    void open(const Element& /*element*/, const Attributes& /*attributes*/) override {}

    void close(const Element& element, std::string_view text) override {
        if (element.name == "coordinates") {
            if (element.parent == "point") read_coordinates(text, points_);
            if (element.parent == "linearring") read_coordinates(text, outlines_);
            if (element.parent == "linestring") read_coordinates(text, line_);
        } else if (element.parent == "track") {
            if (times_.size() == most_samples || coords_.size() == most_samples) refuse_count();
            if (element.name == "when") times_.push_back(time_in(text));
            if (element.name == "coord") coords_.push_back(read_track_coord(text));
        } else if (element.name == "track" || element.name == "linestring") {
            end_line();
        }
    }

    Log finish() override {
        end_line();
        Log log{.format = "KML"};
        log.choose({&lines_, &points_, &outlines_});
        return log;
    }

private:
    /// A walk may be stored as a LineString and again as a Track, which has its times and so takes its place.
    void end_line() {
        const bool is_track = !coords_.empty();
        for (std::size_t i = 0; i < coords_.size(); ++i) {
            if (i < times_.size()) coords_[i].time_s = times_[i];
            line_.add(coords_[i]);
        }
        if (is_track == has_track_ || !has_same_ends(line_, lines_)) {
            lines_.append(line_);
        } else if (is_track) {
            lines_ = line_;
        }
        has_track_ |= is_track;
        line_ = {};
        coords_.clear();
        times_.clear();
    }

    Fixes lines_;
    Fixes points_;
    Fixes outlines_;
    bool has_track_ = false;

    // Of the line or the track that is open.
    Fixes line_;
    std::vector<Fix> coords_;
    std::vector<double> times_;
};

}  // namespace

std::unique_ptr<Dialect> kml_dialect() {
    return std::make_unique<Kml>();
}

}  // namespace recess::track
