#pragma once

#include <cstdint>

#include <schema/node.hpp>

namespace replay::codec {

/// Maps a scalar to and from its code: an integer that is close when the values are. That is an integer
/// itself, a float counted in steps of its precision, or an exact float's bits with their sign and magnitude
/// made a number.
class Scalar {
public:
    explicit Scalar(schema::Storage storage) : storage_(storage) {}
    explicit Scalar(const schema::Node& node) : storage_(node.storage), precision_(node.spec.precision) {}

    double precision() const { return precision_; }

    /// Reads `count` quantised values that lie `stride` bytes apart.
    void to_codes(const std::byte* at, std::size_t stride, std::size_t count, std::int64_t* codes) const;
    void from_codes(const std::int64_t* codes, std::size_t count, std::size_t stride, std::byte* at) const;

    std::int64_t to_code(const void* at) const {
        std::int64_t code = 0;
        to_codes(static_cast<const std::byte*>(at), 0, 1, &code);
        return code;
    }
    void from_code(std::int64_t code, void* at) const {
        from_codes(&code, 1, 0, static_cast<std::byte*>(at));
    }

private:
    schema::Storage storage_;
    double precision_ = 0;
};

}  // namespace replay::codec
