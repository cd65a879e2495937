#define ZLIB_CONST
#include <zip.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <tuple>

#include "core/error.hpp"
#include "core/table.hpp"
#include "core/text.hpp"
#include "track/formats/readers.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

void spend(Allowance& allowance, std::uint64_t bytes) {
    if (bytes > allowance.bytes) {
        throw Error(
            "is larger than the limit of {} MB once unpacked; export a shorter part, or fewer sensors",
            most_file_bytes >> 20U);
    }
    allowance.bytes -= bytes;
}

/// Held while an archive is being read.
class Layer {
public:
    explicit Layer(Allowance& allowance) : left_(allowance.layers) {
        if (left_ == 0) throw Error("has too many archives one inside another; unpack it first");
        --left_;
    }
    ~Layer() { ++left_; }
    Layer(const Layer&) = delete;
    Layer& operator=(const Layer&) = delete;

private:
    int& left_;
};

struct Unpacked {
    std::string bytes;
    bool whole = false;
};

Unpacked gunzip(std::string_view packed, Allowance& allowance) {
    constexpr int gzip_window = 16 + MAX_WBITS;
    constexpr std::size_t best_ratio = 1032;
    z_stream stream{};
    if (inflateInit2(&stream, gzip_window) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());

    Unpacked unpacked;
    // Pages that are never written cost nothing, whereas growing would hold the text twice.
    unpacked.bytes.reserve(std::min(allowance.bytes, best_ratio * packed.size()));
    std::array<char, 65'536> block{};
    int status = Z_OK;
    while (status == Z_OK) {
        stream.next_out = reinterpret_cast<Bytef*>(block.data());
        stream.avail_out = block.size();
        status = inflate(&stream, Z_NO_FLUSH);
        spend(allowance, block.size() - stream.avail_out);
        unpacked.bytes.append(block.data(), block.size() - stream.avail_out);
        const bool another_follows = packed.substr(packed.size() - stream.avail_in).starts_with("\x1F\x8B");
        if (status == Z_STREAM_END && another_follows) status = inflateReset(&stream);
    }
    unpacked.whole = status == Z_STREAM_END;
    return unpacked;
}

using Zip = std::unique_ptr<zip_t, void (*)(zip_t*)>;

Zip open_zip(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    Zip zip(source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr, zip_discard);
    if (zip) return zip;
    zip_source_free(source);
    throw Error("is a zip file that is damaged or cut short; copy or export it again");
}

struct Member {
    zip_uint64_t index = 0;
    zip_uint64_t size = 0;
    std::string name;  ///< Without its folder.
};

std::vector<Member> members_of(zip_t* zip, Allowance& allowance) {
    std::vector<Member> members;
    zip_stat_t stat;
    for (zip_uint64_t i = 0; zip_stat_index(zip, i, 0, &stat) == 0; ++i) {
        spend(allowance, stat.size);
        const std::string_view path = stat.name;
        if (path == "xl/workbook.xml") throw Error("is an Excel workbook; save or export it as CSV");
        const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
        const bool is_macos_litter = name.starts_with("._");
        if (stat.size > 0 && !is_macos_litter) members.push_back({i, stat.size, printable(name)});
    }
    return members;
}

std::string unpack(zip_t* zip, const Member& member) {
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(zip, member.index, 0),
                                                                 zip_fclose);
    if (!file) throw Error("cannot be unpacked: {}", zip_strerror(zip));
    std::string bytes(member.size + 1, '\0');  // Reading past the end is what tests the checksum.
    const bool whole = zip_fread(file.get(), bytes.data(), bytes.size()) == std::ssize(bytes) - 1 &&
                       zip_fread(file.get(), &bytes.back(), 1) == 0;
    if (!whole) throw Error("is damaged; copy or export it again");
    bytes.pop_back();
    return bytes;
}

/// What the members of one zip add up to: the best track among them, and every sensor's readings.
class Bundle {
public:
    void add(const std::string& name, std::string bytes, Allowance& allowance) {
        if (plain_name(name) == "devicecsv") note_proximity_range(decode_text(bytes));
        std::optional<Log> log = read_any(std::move(bytes), allowance);
        if (!log) return;
        // phyphox's proximity stopwatch labels its distances as illuminance.
        const auto is_near = [](const Reading& reading) { return reading.value <= 10; };
        if (name == "Raw.csv" && std::ranges::all_of(log->light, is_near))
            std::swap(log->light, log->proximity);
        light_.insert(light_.end(), log->light.begin(), log->light.end());
        proximity_.insert(proximity_.end(), log->proximity.begin(), log->proximity.end());

        const std::size_t points = log->points();
        // Any sensor with an x and a y makes a table that reads as a path in metres.
        const bool is_sure = points >= 2 && !(log->local && log->from_table);
        // GPSLogger writes one walk in several formats, and Sensor Logger one from several providers.
        const std::string stem = name.starts_with("Location") ? "Location" : name.substr(0, name.find('.'));
        if (is_sure) walks_.insert(stem);
        const Merit merit{points >= 2 && (name == "Location.csv" || name == "doc.kml"), is_sure, points,
                          log->fixes.skipped};
        if (best_ && merit <= best_merit_) return;
        best_ = std::move(log);
        best_merit_ = merit;
        best_name_ = name;
    }

    void add_fault(const std::string& name, std::string_view what) {
        constexpr std::size_t most_told = 5;
        if (faults_.size() < most_told) faults_.push_back(fmt::format("its member {} {}", name, what));
    }

    Log finish() && {
        if (!best_ && !faults_.empty()) throw Error("{}", faults_.front());
        if (!best_)
            throw Error(
                "is a zip file with no positions in it: no Location.csv, and no GPX, KML or other track");
        Log log = std::move(*best_);
        log.format += " in a zip";
        log.light = std::move(light_);
        log.proximity = std::move(proximity_);
        if (proximity_range_cm_ >= 0.5F) {
            const float to_ours = 5 / proximity_range_cm_;
            for (Reading& reading : log.proximity) reading.value *= to_ours;
            for (Fix& fix : log.fixes.valid) fix.proximity_cm *= to_ours;
        }
        log.warnings.insert(log.warnings.end(), faults_.begin(), faults_.end());
        if (walks_.size() > 1) {
            log.warnings.push_back(
                fmt::format("holds {} tracks, of which {} was read; unpack it to choose another",
                            walks_.size(), best_name_));
        }
        return log;
    }

private:
    using Merit = std::tuple<bool, bool, std::size_t, std::size_t>;

    /// An Android phone reports "clear" as its sensor's range, which phyphox lists in meta/device.csv.
    void note_proximity_range(std::string_view text) {
        for (const char separator : {',', ';', '\t'}) {
            for_each_row(text, separator, [&](const Row& row, int /*line*/) {
                if (row.size() == 2 && plain_name(row[0]) == "proximityrange")
                    proximity_range_cm_ = measure_in(row[1]);
                return true;
            });
        }
    }

    std::optional<Log> best_;
    Merit best_merit_;
    std::string best_name_;
    std::set<std::string> walks_;
    std::vector<Reading> light_;
    std::vector<Reading> proximity_;
    float proximity_range_cm_ = unknown;
    std::vector<std::string> faults_;
};

}  // namespace

std::optional<Log> read_gzip(std::string_view bytes, Allowance& allowance) {
    const Layer layer(allowance);
    Unpacked unpacked = gunzip(bytes, allowance);
    std::optional<Log> log = read_any(std::move(unpacked.bytes), allowance);
    if (!log && !unpacked.whole) throw Error("is a gzip file that is damaged or cut short; copy it again");
    if (!log) return log;
    log->format += ", gzipped";
    if (!unpacked.whole)
        log->warnings.emplace_back("its gzip data is damaged or cut short; what came first was read");
    return log;
}

std::optional<Log> read_zip(std::string_view bytes, Allowance& allowance) {
    const Layer layer(allowance);
    const Zip zip = open_zip(bytes);
    Bundle bundle;
    for (const Member& member : members_of(zip.get(), allowance)) {
        try {
            bundle.add(member.name, unpack(zip.get(), member), allowance);
        } catch (const Error& error) {
            bundle.add_fault(member.name, error.what());
        }
    }
    return std::move(bundle).finish();
}

}  // namespace recess::track
