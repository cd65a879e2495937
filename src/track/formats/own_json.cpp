#include <array>
#include <cmath>

#include "core/error.hpp"
#include "core/table.hpp"
#include "core/text.hpp"
#include "track/formats/json.hpp"
#include "track/formats/values.hpp"
#include "track/path.hpp"

namespace recess::track {
namespace {

/// x, y and z for each point, whether they come in one list or in a list for each.
std::vector<double> coordinates_in(const Json& list) {
    std::vector<double> numbers;
    list.for_each([&](const Json& item) {
        if (numbers.size() > 3 * most_samples) refuse_count();
        const std::size_t start = numbers.size();
        if (item.is_object()) {
            for (const std::string_view axis : {"x", "y", "z"})
                numbers.push_back(number_in(item[axis].text()));
        } else if (item.is_list()) {
            item.for_each([&](const Json& part) { numbers.push_back(number_in(part.text())); });
            numbers.resize(start + 3, unknown);
        } else {
            numbers.push_back(number_in(item.text()));
        }
    });
    return numbers;
}

/// Hands `store` each sample and the text of its entry in the list `name`.
template <class Store>
void read_list(const Json& root, std::string_view name, std::vector<Sample>& samples, Log& log, Store store) {
    std::size_t count = 0;
    std::size_t unread = 0;
    root[plain_name(name)].for_each([&](const Json& item) {
        if (count < samples.size() && std::isnan(store(samples[count], item.text())) &&
            !is_blank(item.text()))
            ++unread;
        ++count;
    });
    if (unread > 0)
        log.warnings.push_back(fmt::format("skipped {} in {}", counted(unread, "bad value"), name));
    if (count == 0 || count == samples.size()) return;
    log.warnings.push_back(fmt::format(
        "{} has {} for {}, so {}", name, counted(count, "value"), counted(samples.size(), "point"),
        count < samples.size() ? "the last is repeated" : "the rest are ignored"));
}

void read_lists(const Json& root, std::vector<Sample>& samples, Log& log) {
    constexpr std::array<std::pair<std::string_view, float Sample::*>, 5> lists{{
        {"Light", &Sample::light_lux},
        {"Proximity", &Sample::proximity_cm},
        {"Enemies", &Sample::enemies},
        {"Holes", &Sample::holes},
        {"Accuracy", &Sample::accuracy_m},
    }};
    for (const auto& list : lists) {
        read_list(root, list.first, samples, log, [&](Sample& sample, std::string_view text) {
            const float value = measure_in(text);
            return sample.*list.second = value < 0 ? unknown : value;
        });
    }
    read_list(root, "Time", samples, log,
              [](Sample& sample, std::string_view text) { return sample.time_s = time_in(text); });
}

}  // namespace

Log read_own_json(const Json& root) {
    if (const double version = number_in(root["version"].text()); version > json_version) {
        throw Error("is a path of version {}, and this Recess reads up to {}; update Recess", version,
                    json_version);
    }
    Log log{.format = "Recess JSON"};
    const std::vector<double> numbers = coordinates_in(root["gps"]);
    if (numbers.size() % 3 != 0) {
        throw Error("has {} in GPS, which needs three for each point: x, y and z",
                    counted(numbers.size(), "number"));
    }

    constexpr std::size_t most_name_bytes = 200;
    constexpr double farthest_m = 1e7;
    Recording& recording = log.local.emplace();
    const std::string_view name = root["name"].text();
    if (name.size() <= most_name_bytes) recording.name = printable(name);
    recording.shaped = plain_name(root["shaped"].text()) == "true";
    recording.exact_altitude = plain_name(root["noisyaltitude"].text()) != "true";
    for (std::size_t i = 0; i < numbers.size(); i += 3) {
        const float altitude_m =
            std::abs(numbers[i + 2]) <= farthest_m ? static_cast<float>(numbers[i + 2]) : unknown;
        recording.samples.push_back(
            {.east_m = numbers[i], .north_m = numbers[i + 1], .altitude_m = altitude_m});
    }
    read_lists(root, recording.samples, log);
    log.fixes.skipped = std::erase_if(recording.samples, [](const Sample& sample) {
        return !(std::hypot(sample.east_m, sample.north_m) <= farthest_m);
    });
    return log;
}

}  // namespace recess::track
