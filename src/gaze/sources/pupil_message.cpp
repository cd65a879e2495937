#include "gaze/sources/pupil_message.hpp"

#include <limits>
#include <span>

#include <msgpack/object.hpp>
#include <msgpack/unpack.hpp>

namespace recess::gaze {
namespace {

// Each of these takes any object, and gives an empty answer for one of another type.

std::string_view text_of(const msgpack::object& object) {
    if (object.type == msgpack::type::STR) return {object.via.str.ptr, object.via.str.size};
    if (object.type == msgpack::type::BIN) return {object.via.bin.ptr, object.via.bin.size};
    return {};
}

double number_of(const msgpack::object& object) {
    switch (object.type) {
        case msgpack::type::FLOAT32:
        case msgpack::type::FLOAT64: return object.via.f64;
        case msgpack::type::POSITIVE_INTEGER: return static_cast<double>(object.via.u64);
        case msgpack::type::NEGATIVE_INTEGER: return static_cast<double>(object.via.i64);
        default: return std::numeric_limits<double>::quiet_NaN();
    }
}

std::span<const msgpack::object> items_of(const msgpack::object& object) {
    if (object.type != msgpack::type::ARRAY) return {};
    return {object.via.array.ptr, object.via.array.size};
}

msgpack::object member_of(const msgpack::object& object, std::string_view key) {
    if (object.type != msgpack::type::MAP) return {};
    for (const msgpack::object_kv& member : std::span(object.via.map.ptr, object.via.map.size)) {
        if (text_of(member.key) == key) return member.val;
    }
    return {};
}

void add_samples(const msgpack::object& list, std::vector<Sample>& samples) {
    for (const msgpack::object& item : items_of(list)) {
        const std::span<const msgpack::object> position = items_of(member_of(item, "norm_pos"));
        if (position.size() != 2) continue;
        // Pupil's y runs upward.
        const Sample sample{number_of(member_of(item, "timestamp")),
                            Vec2(number_of(position[0]), 1 - number_of(position[1])),
                            static_cast<float>(number_of(member_of(item, "confidence")))};
        if (sample.finite()) samples.push_back(sample);
    }
}

}  // namespace

std::optional<SurfaceMessage> read_surface_message(std::string_view bytes) {
    // Room is made for as many items as a list claims to have, which cannot be more than there are bytes.
    constexpr std::size_t deepest = 16;
    const std::size_t most = bytes.size();
    const msgpack::unpack_limit limit(most, most, most, most, most, deepest);
    try {
        const msgpack::object_handle root =
            msgpack::unpack(bytes.data(), bytes.size(), nullptr, nullptr, limit);
        SurfaceMessage message{std::string(text_of(member_of(*root, "name")))};
        if (message.name.empty()) return std::nullopt;
        add_samples(member_of(*root, "gaze_on_surfaces"), message.samples);
        add_samples(member_of(*root, "gaze_on_srf"), message.samples);  // Up to Pupil 1.12.
        return message;
    } catch (const msgpack::unpack_error&) {
        return std::nullopt;
    }
}

}  // namespace recess::gaze
