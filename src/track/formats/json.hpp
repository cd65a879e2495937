#pragma once

// JSON as a tree of views into its text, at 16 bytes a value.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "track/formats/log.hpp"

namespace recess::track {

/// Values lie side by side in the order of the text, each list or object followed by all that it holds.
class Json {
public:
    enum class Kind : std::uint8_t { scalar, key, list, object };

    /// Of a string, a number, true or false. Empty for all else.
    std::string_view text() const { return {text_, size_}; }
    bool is_list() const { return kind_ == Kind::list; }
    bool is_object() const { return kind_ == Kind::object; }

    /// Calls `visit` with each value of a list or an object.
    template <class Visit>
    void for_each(Visit visit) const {
        for (const Json* item = this + 1; item < this + span_; item += item->span_) {
            if (item->kind_ != Kind::key) visit(*item);
        }
    }

    /// Of a value in an object.
    std::string_view key() const { return (this - 1)->text(); }

    /// The member whose key has this plain name, or an empty value.
    const Json& operator[](std::string_view name) const;

private:
    friend class JsonBuilder;

    const char* text_ = "";
    std::uint32_t size_ = 0;
    std::uint32_t span_ : 28 = 1;  ///< This value and all inside it.
    Kind kind_ : 4 = Kind::scalar;
};

/// The first value is a list of the documents in `text`, which is changed and must outlive the result.
/// Comments, trailing commas and NaN are let through.
std::vector<Json> parse_json(std::string& text);

/// Ours: lists named GPS, Light and Proximity.
Log read_own_json(const Json& root);
/// Records, columns or rows, whichever hold a walk.
Log read_json_table(const Json& documents);
/// Nothing if `documents` hold no geometry.
std::optional<Log> read_geojson(const Json& documents);

}  // namespace recess::track
