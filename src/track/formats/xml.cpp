// A scanner of our own, for two reasons. Tracks are often not well-formed (a bare &, an undeclared prefix, a
// stale encoding, no end), which a conforming parser must refuse. And a long one must not become a tree. A
// position never depends on a DTD or a named entity, so neither is read.

#include "track/formats/xml.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "core/error.hpp"
#include "core/table.hpp"
#include "core/text.hpp"
#include "track/formats/readers.hpp"

namespace recess::track {
namespace {

char lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_in_name(char letter) {
    return static_cast<unsigned char>(letter) > ' ' && letter != '/' && letter != '>' && letter != '=';
}

/// Removes a name from the front of `text`, and gives it without its prefix.
std::string_view take_name(std::string_view& text) {
    std::size_t start = 0;
    std::size_t end = 0;
    for (; end < text.size() && is_in_name(text[end]); ++end) start = text[end] == ':' ? end + 1 : start;
    const std::string_view name = text.substr(start, end - start);
    text.remove_prefix(end);
    return name;
}

bool is_named(std::string_view name, std::string_view in_lower_case) {
    return std::ranges::equal(name, in_lower_case, {}, lower_case);
}

/// Where the > is, passing over any in quotes.
std::size_t end_of_tag(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] == '>') return at;
        if (text[at] != '"' && text[at] != '\'') continue;
        at = text.find(text[at], at + 1);
        if (at == std::string_view::npos) break;
    }
    return std::string_view::npos;
}

/// Some writers spell white space as "&#10;" or "&#xD;".
void append_unescaped(std::string& to, std::string_view text) {
    for (std::size_t at = 0; (at = text.find("&#")) != std::string_view::npos;) {
        to += text.substr(0, at);
        const bool hex = text.substr(at + 2).starts_with('x');
        text.remove_prefix(at + (hex ? 3 : 2));
        char code = '?';
        text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), code, hex ? 16 : 10).ptr -
                           text.data());
        if (text.starts_with(';')) text.remove_prefix(1);
        to += code;
    }
    to += text;
}

std::unique_ptr<Dialect> dialect_of(std::string_view root) {
    if (root == "gpx" || root == "trk") return gpx_dialect();
    if (root == "trainingcenterdatabase") return tcx_dialect();
    if (root == "kml" || root == "document" || root == "folder" || root == "placemark") return kml_dialect();
    return nullptr;
}

class XmlScanner {
public:
    /// With no `dialect`, the first element that names one picks it.
    XmlScanner(std::string_view text, std::unique_ptr<Dialect> dialect)
        : whole_(text), rest_(text), dialect_(std::move(dialect)) {}

    std::optional<Log> read() && {
        for (std::size_t at = 0; (at = rest_.find('<')) != std::string_view::npos;) {
            if (at > 0) append_unescaped(text_, rest_.substr(0, at));
            rest_.remove_prefix(at + 1);
            read_markup();
        }
        if (!dialect_) return std::nullopt;
        Log log = dialect_->finish();
        if (unmatched_line_ > 0)
            log.warnings.push_back(
                fmt::format("has tags that do not match, the first on line {}", unmatched_line_));
        if (depth_ > 0) log.warnings.emplace_back("is cut short, so only what comes before was read");
        return log;
    }

private:
    /// What follows a <.
    void read_markup() {
        const char first = rest_.empty() ? ' ' : lower_case(rest_.front());
        if (first == '/') return read_end_tag();
        if ((first >= 'a' && first <= 'z') || first == '_') return read_start_tag();
        if (rest_.starts_with("!--")) {
            take_through("-->");
        } else if (constexpr std::string_view cdata = "![CDATA["; rest_.starts_with(cdata)) {
            text_ += take_through("]]>").substr(cdata.size());
        } else if (first == '?' || first == '!') {
            take_through(">");
        }
    }

    std::string_view take_through(std::string_view end) {
        const std::string_view taken = rest_.substr(0, rest_.find(end));
        rest_.remove_prefix(std::min(taken.size() + end.size(), rest_.size()));
        return taken;
    }

    void read_start_tag() {
        const std::string_view name = take_name(rest_);
        const std::size_t end = end_of_tag(rest_);
        if (end == std::string_view::npos) {
            rest_ = {};
            return;
        }
        const std::string_view attributes = rest_.substr(0, end);
        rest_.remove_prefix(end + 1);

        if (depth_ == most_nesting) refuse_nesting();
        std::string& stored = names_[++depth_];
        if (stored != name) {
            stored = name;
            std::ranges::transform(stored, stored.begin(), lower_case);
        }
        text_.clear();
        if (!dialect_) dialect_ = dialect_of(stored);
        if (dialect_) dialect_->open(element(), Attributes(attributes));
        if (attributes.ends_with('/')) close();
    }

    /// It also closes what was left open inside it, such as a <br> in a description.
    void read_end_tag() {
        rest_.remove_prefix(1);
        const std::string_view name = take_name(rest_);
        int opened = depth_;
        while (opened > 0 && !is_named(name, names_[opened])) --opened;
        if ((opened == 0 || opened < depth_) && unmatched_line_ == 0 && !rest_.empty())
            unmatched_line_ = 1 + std::ranges::count(whole_.substr(0, whole_.size() - rest_.size()), '\n');
        while (opened > 0 && depth_ >= opened) close();
        take_through(">");
    }

    void close() {
        if (dialect_) dialect_->close(element(), trimmed(text_));
        text_.clear();
        --depth_;
    }

    Element element() const { return {names_[depth_], names_[depth_ - 1], depth_}; }

    std::string_view whole_;
    std::string_view rest_;
    std::unique_ptr<Dialect> dialect_;
    std::array<std::string, most_nesting + 1> names_;  ///< Of the open elements, by depth.
    int depth_ = 0;
    std::string text_;
    std::ptrdiff_t unmatched_line_ = 0;
};

/// Until `visit` returns false.
template <class Visit>
void scan_attributes(std::string_view text, Visit visit) {
    for (std::string_view rest = trimmed(text); !rest.empty();) {
        const std::string_view key = take_name(rest);
        rest = trimmed(rest);
        if (!rest.starts_with('=')) {
            if (!rest.empty() && !is_in_name(rest.front())) rest.remove_prefix(1);
            continue;
        }
        rest = trimmed(rest.substr(1));
        const bool quoted = rest.starts_with('"') || rest.starts_with('\'');
        const std::string_view value =
            quoted ? rest.substr(1, rest.find(rest.front(), 1) - 1) : take_name(rest);
        if (!visit(key, value)) return;
        rest = trimmed(quoted ? rest.substr(std::min(value.size() + 2, rest.size())) : rest);
    }
}

std::optional<Log> read_any_dialect(std::string_view text) {
    if (std::optional<Log> log = XmlScanner(text, nullptr).read()) return log;
    std::optional<Log> log = XmlScanner(text, records_dialect()).read();
    return log && log->points() > 0 ? std::move(log) : std::nullopt;
}

}  // namespace

std::string_view Attributes::operator[](std::string_view name) const {
    std::string_view found;
    scan_attributes(text_, [&](std::string_view key, std::string_view value) {
        if (!is_named(key, name)) return true;
        found = value;
        return false;
    });
    return found;
}

void Attributes::for_each(const std::function<void(std::string_view, std::string_view)>& visit) const {
    scan_attributes(text_, [&](std::string_view key, std::string_view value) {
        visit(key, value);
        return true;
    });
}

std::optional<Log> read_xml(std::string_view bytes) {
    // All that is read is ASCII, so only UTF-16 needs a decoded copy.
    if (bytes.substr(0, 4).find('\0') == std::string_view::npos) return read_any_dialect(bytes);
    return read_any_dialect(decode_text(bytes));
}

}  // namespace recess::track
