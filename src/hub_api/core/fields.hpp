#pragma once

// A message of the hub names each of its fields once, in `describe`. That one table writes it, reads and
// checks it, and documents it in /openapi.json. Unlike a game's schema, it has lists and texts of any length.
//
//     struct Rename {
//         std::string name;
//         void describe(Fields& f) { f.need("name", name, {1, 32}); }
//     };

#include <concepts>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "net/identity.hpp"

namespace recess::hub_api {

/// A whole number's range, or the range of the size of a text, a list or bytes.
struct Limit {
    std::int64_t least = std::numeric_limits<std::int64_t>::min();
    std::int64_t most = std::numeric_limits<std::int64_t>::max();
};

/// A field is a bool, an integer, a double, a string, a key (as hexadecimal), a vector of bytes (as base64),
/// or a message, vector or optional of those. Fields that the reader does not know are ignored.
class Fields {
public:
    template <class T>
    void need(std::string_view name, T& field, Limit limit = {}) {
        member(name, field, limit, true);
    }
    /// If it is missing, it keeps its value.
    template <class T>
    void may(std::string_view name, T& field, Limit limit = {}) {
        member(name, field, limit, false);
    }
    /// If it is empty, it is left out.
    template <class T>
    void may(std::string_view name, std::optional<T>& field, Limit limit = {}) {
        if (!field && omits_empty()) return;
        if (!enter(name, false)) return;
        value(field ? *field : field.emplace(), limit);
        leave();
    }
    /// An enumeration, by the names of its values from 0.
    template <class Enum>
    void choice(std::string_view name, Enum& field, std::span<const std::string_view> names) {
        if (!enter(name, true)) return;
        field = static_cast<Enum>(one_of(static_cast<std::size_t>(field), names));
        leave();
    }

    template <class Message>
    void object(Message& message) {
        open_object();
        message.describe(*this);
        close_object();
    }

protected:
    ~Fields() = default;

    virtual bool omits_empty() const { return false; }
    /// Returns whether the member is there, and if so is followed by one value and `leave`.
    virtual bool enter(std::string_view name, bool required) = 0;
    virtual void enter_item(std::size_t index) = 0;
    virtual void leave() = 0;
    virtual void open_object() = 0;
    virtual void close_object() = 0;
    /// Returns how many items to visit.
    virtual std::size_t open_list(std::size_t size, Limit limit) = 0;
    virtual void close_list() = 0;

    virtual void flag(bool& field) = 0;
    virtual void integer(std::int64_t& field, Limit limit) = 0;
    virtual void real(double& field) = 0;
    virtual void text(std::string& field, Limit limit) = 0;
    virtual void bytes(std::vector<std::uint8_t>& field, Limit limit) = 0;
    virtual void key(net::PublicKey& field) = 0;
    virtual std::size_t one_of(std::size_t index, std::span<const std::string_view> names) = 0;

private:
    template <class T>
    void member(std::string_view name, T& field, Limit limit, bool required) {
        if (!enter(name, required)) return;
        value(field, limit);
        leave();
    }

    void value(bool& field, Limit /*limit*/) { flag(field); }
    void value(double& field, Limit /*limit*/) { real(field); }
    void value(std::string& field, Limit limit) { text(field, limit); }
    void value(std::vector<std::uint8_t>& field, Limit limit) { bytes(field, limit); }
    void value(net::PublicKey& field, Limit /*limit*/) { key(field); }

    template <std::integral T>
    void value(T& field, Limit limit) {
        static_assert(std::signed_integral<T> || sizeof(T) < sizeof(std::int64_t));
        constexpr Limit held{std::numeric_limits<T>::min(), std::numeric_limits<T>::max()};
        std::int64_t wide = field;
        integer(wide, {limit.least > held.least ? limit.least : held.least,
                       limit.most < held.most ? limit.most : held.most});
        field = static_cast<T>(wide);
    }
    template <class T>
    void value(std::vector<T>& items, Limit limit) {
        items.resize(open_list(items.size(), limit));
        for (std::size_t index = 0; index < items.size(); ++index) {
            enter_item(index);
            value(items[index], {});
            leave();
        }
        close_list();
    }
    template <class Message>
        requires requires(Message& message, Fields& fields) { message.describe(fields); }
    void value(Message& message, Limit /*limit*/) {
        object(message);
    }
};

/// A message with no fields.
struct Nothing {
    void describe(Fields& /*f*/) {}
};

}  // namespace recess::hub_api
