#include "format/scan.hpp"

#include <algorithm>

#include "format/record.hpp"

namespace replay::format {
namespace {

constexpr std::size_t first_search_bytes = 256;
constexpr std::size_t most_search_bytes = 64 << 10;

/// The offset of the first sound head from `offset` on, or the size of the source.
Result<std::uint64_t> find_head(ByteSource& source, std::uint64_t offset) {
    Bytes window;
    for (std::size_t reach = first_search_bytes; source.size() - offset >= head_size;
         reach = std::min(2 * reach, most_search_bytes)) {
        window.resize(static_cast<std::size_t>(std::min<std::uint64_t>(reach, source.size() - offset)));
        if (Status read = source.read(offset, window); !read) return read.error();
        for (std::size_t i = 0; i + head_size <= window.size(); ++i, ++offset) {
            if (parse_head(ByteView(window).subspan(i))) return offset;
        }
    }
    return source.size();
}

std::string what_is_damaged(RecordKind kind) {
    if (kind == RecordKind::chunk) return "frames are damaged";
    if (kind == RecordKind::notes) return "tags, markers or rosters are damaged";
    return "the index is damaged, which loses no frame";
}

class Scanner {
public:
    Scanner(ByteSource& source, double tick_rate, ScanDepth depth)
        : source_(source), tick_rate_(tick_rate), depth_(depth) {}

    Result<Survey> run(std::uint64_t offset) {
        while (offset < source_.size()) {
            const Result<Head> head = read_head(source_, offset);
            if (!head && head.error().fault == Fault::cut_short && !survey_.complete) break;
            const Result<std::uint64_t> next = head ? take(offset, *head) : skip_damage(offset, head.error());
            if (!next) return next.error();
            offset = *next;
        }
        if (!survey_.complete) report(Fault::cut_short, offset, "the recording was cut short");
        return std::move(survey_);
    }

private:
    Result<std::uint64_t> skip_damage(std::uint64_t offset, const Error& error) {
        if (error.fault == Fault::io) return error;
        report(Fault::damaged, offset,
               error.fault == Fault::cut_short ? "stray bytes follow the end" : error.message);
        return find_head(source_, offset + 1);
    }

    Result<std::uint64_t> take(std::uint64_t offset, const Head& head) {
        const std::uint64_t next = offset + head.record_size();
        // Either of the last two records shows that the file was finished, so damage to the other cannot hide
        // it.
        if (head.kind == RecordKind::end ||
            (head.kind == RecordKind::index && next + end_record_size <= source_.size())) {
            survey_.complete = true;
        }
        const bool listed = head.kind == RecordKind::chunk && list_chunk(offset, head);
        if (listed && depth_ == ScanDepth::heads) return next;

        const Status content = read_content(offset, head);
        if (!content && content.error().fault == Fault::io) return content.error();
        if (!content || (head.kind == RecordKind::chunk && !listed)) {
            const bool too_large = !content && content.error().fault == Fault::past_limits;
            report(Fault::damaged, offset, too_large ? content.error().message : what_is_damaged(head.kind));
            if (listed) {
                survey_.damage.back().from = head.extent.start;
                ++dated_;
            }
        }
        return next;
    }

    bool list_chunk(std::uint64_t offset, const Head& head) {
        if (!survey_.index.admits(head.extent, tick_rate_)) return false;
        survey_.index.add(head.extent, {offset, head.record_size()});
        for (; dated_ < survey_.damage.size(); ++dated_) survey_.damage[dated_].to = head.extent.start;
        return true;
    }

    Status read_content(std::uint64_t offset, const Head& head) {
        const Result<Bytes> payload = read_payload(source_, offset, head);
        if (!payload) return payload.error();
        if (head.kind == RecordKind::notes) return read_notes(*payload, survey_.index.notes);
        if (head.kind != RecordKind::index) return {};
        const Result<Index> index = read_index(*payload, tick_rate_);
        return index ? Status{} : index.error();
    }

    /// Damage reaches from the last frame before it to the first after it, which is filled in when that is
    /// found.
    void report(Fault fault, std::uint64_t offset, std::string what) {
        const double time = survey_.index.extents.empty() ? 0 : survey_.index.extents.back().end;
        survey_.damage.push_back({fault, time, time, offset, std::move(what)});
    }

    ByteSource& source_;
    double tick_rate_;
    ScanDepth depth_;
    Survey survey_;
    std::size_t dated_ = 0;  ///< How many entries of damage have their end.
};

}  // namespace

Result<Survey> scan(ByteSource& source, std::uint64_t offset, double tick_rate, ScanDepth depth) {
    return Scanner(source, tick_rate, depth).run(offset);
}

}  // namespace replay::format
