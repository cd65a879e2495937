#include "track/formats/readers.hpp"

#include "core/table.hpp"
#include "core/text.hpp"

namespace recess::track {
namespace {

/// A table's title may be in square brackets too.
bool looks_like_json(std::string_view head) {
    if (head.starts_with("//") || head.starts_with("/*")) return head.find("\":") != std::string_view::npos;
    if (!head.starts_with('[')) return head.starts_with('{');
    return trimmed(head.substr(1)).find_first_of("{[]\"/-0123456789") == 0;
}

}  // namespace

std::optional<Log> read_any(std::string bytes, Allowance& allowance) {
    if (bytes.starts_with("\x1F\x8B")) return read_gzip(bytes, allowance);
    if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("PK\x05\x06")) return read_zip(bytes, allowance);
    if (bytes.size() >= 12 && bytes.compare(8, 4, ".FIT") == 0 && bytes[0] < ' ') return read_fit(bytes);

    const std::string decoded_head = decode_text(std::string_view(bytes).substr(0, head_bytes));
    const std::string_view head = trimmed(decoded_head);
    if (head.starts_with('<')) return read_xml(bytes);
    if (has_nmea_sentence(head) && !head.starts_with('{')) return read_nmea(decode_text(bytes));
    if (!looks_like_json(head) && !read_csv(head)) return std::nullopt;
    bytes = decode_text(bytes);
    return looks_like_json(head) ? read_json(std::move(bytes)) : read_csv(bytes);
}

}  // namespace recess::track
