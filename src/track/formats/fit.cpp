// Garmin's FIT: messages laid out by definitions that come earlier in the file.

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "track/formats/readers.hpp"

namespace recess::track {
namespace {

constexpr std::uint32_t record_message = 20;

enum FitField : std::uint8_t {
    latitude_field = 0,
    longitude_field = 1,
    altitude_field = 2,
    enhanced_altitude_field = 78,
    timestamp_field = 253,
};

struct FieldPlace {
    std::uint8_t number = 0;
    std::size_t offset = 0;
    std::size_t size = 0;
};

struct Definition {
    bool big_endian = false;
    std::uint32_t message = 0;
    std::size_t size = 0;
    std::vector<FieldPlace> fields;  ///< Those of 2 or 4 bytes.
};

std::uint32_t unsigned_in(std::string_view bytes, bool big_endian = false) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < bytes.size(); ++i)
        value = value << 8U | static_cast<std::uint8_t>(bytes[big_endian ? i : bytes.size() - 1 - i]);
    return value;
}

/// CRC-16/ARC. It is 0 over bytes that end in their own.
std::uint32_t crc_of(std::string_view bytes) {
    std::uint32_t crc = 0;
    for (const unsigned char byte : bytes) {
        crc ^= byte;
        for (int bit = 0; bit < 8; ++bit) crc = crc >> 1U ^ (crc & 1U) * 0xA001U;
    }
    return crc;
}

class FitMessages {
public:
    FitMessages(std::string_view data, Fixes& fixes) : rest_(data), fixes_(fixes) {}

    /// False if it stopped at a message that is cut off or was never defined.
    bool read() {
        while (!rest_.empty() && intact_) {
            const std::uint32_t header = take_unsigned(1);
            if ((header & 0x80U) != 0) {
                time_ += ((header & 0x1FU) - time_) & 0x1FU;  // Only the low five bits are given.
                read_data(header >> 5U & 0x3U);
            } else if ((header & 0x40U) != 0) {
                definitions_[header & 0xFU] = read_definition((header & 0x20U) != 0);
            } else {
                read_data(header & 0xFU);
            }
        }
        return intact_;
    }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = rest_.substr(0, size);
        intact_ = intact_ && taken.size() == size;
        rest_.remove_prefix(taken.size());
        return taken;
    }

    std::uint32_t take_unsigned(std::size_t size, bool big_endian = false) {
        return unsigned_in(take(size), big_endian);
    }

    Definition read_definition(bool has_developer_fields) {
        Definition definition;
        take(1);
        definition.big_endian = take_unsigned(1) == 1;
        definition.message = take_unsigned(2, definition.big_endian);
        for (const bool developers : {false, true}) {
            if (developers && !has_developer_fields) break;
            for (std::uint32_t count = take_unsigned(1); count > 0; --count) {
                const auto number = static_cast<std::uint8_t>(take_unsigned(1));
                const std::size_t size = take_unsigned(1);
                take(1);
                if (!developers && (size == 2 || size == 4))
                    definition.fields.push_back({number, definition.size, size});
                definition.size += size;
            }
        }
        return definition;
    }

    void read_data(std::uint32_t local_type) {
        const std::optional<Definition>& definition = definitions_[local_type];
        intact_ = intact_ && definition;
        const std::string_view data = take(definition ? definition->size : 0);
        if (!intact_) return;
        Fix fix;
        for (const FieldPlace& field : definition->fields)
            read_field(field, unsigned_in(data.substr(field.offset, field.size), definition->big_endian),
                       fix);
        if (time_ != 0) fix.time_s = time_;
        if (definition->message == record_message) fixes_.add(fix);
    }

    void read_field(const FieldPlace& field, std::uint32_t value, Fix& fix) {
        const bool wide = field.size == 4;
        if (field.number == latitude_field || field.number == longitude_field) {
            if (!wide || value == INT32_MAX) return;
            (field.number == latitude_field ? fix.latitude : fix.longitude) =
                static_cast<std::int32_t>(value) * (180.0 / (1U << 31U));
        } else if (value != (wide ? UINT32_MAX : UINT16_MAX)) {
            if (field.number == timestamp_field && wide) time_ = value;
            if (field.number == altitude_field || field.number == enhanced_altitude_field)
                fix.altitude_m = static_cast<float>(value) / 5 - 500;
        }
    }

    std::string_view rest_;
    Fixes& fixes_;
    std::array<std::optional<Definition>, 16> definitions_;
    std::uint32_t time_ = 0;
    bool intact_ = true;
};

}  // namespace

Log read_fit(std::string_view bytes) {
    constexpr std::size_t least_header = 12;
    constexpr std::size_t crc_size = 2;
    Log log{.format = "FIT"};
    bool whole = true;
    bool checked = true;
    // Several files may be chained.
    while (whole && bytes.size() >= least_header && bytes.substr(8, 4) == ".FIT") {
        const std::size_t header_size =
            std::clamp<std::size_t>(unsigned_in(bytes.substr(0, 1)), least_header, bytes.size());
        // A watch that lost power never went back to write the size.
        const std::size_t declared = unsigned_in(bytes.substr(4, 4));
        const std::string_view data = bytes.substr(header_size, declared > 0 ? declared : bytes.size());
        whole = FitMessages(data, log.fixes).read() && data.size() == declared;
        const std::string_view file = bytes.substr(0, header_size + data.size() + crc_size);
        checked = checked && crc_of(file) == 0;
        bytes.remove_prefix(file.size());
    }
    if (!whole) log.warnings.emplace_back("is damaged or cut short, so only what comes before was read");
    if (whole && !checked) log.warnings.emplace_back("fails its checksum, so some positions may be wrong");
    return log;
}

}  // namespace recess::track
