// XML of no known dialect. An element is a row of a table, whose cells are its attributes and its children.

#include <algorithm>
#include <map>
#include <utility>
#include <vector>

#include "track/formats/sheet.hpp"
#include "track/formats/xml.hpp"

namespace recess::track {
namespace {

class XmlRecords final : public Dialect {
public:
    void open(const Element& /*element*/, const Attributes& attributes) override {
        Fields& fields = open_.emplace_back();
        attributes.for_each([&](std::string_view key, std::string_view value) { fields.add(key, value); });
    }

    void close(const Element& element, std::string_view text) override {
        const Fields fields = std::move(open_.back());
        open_.pop_back();
        if (take(element.name, fields) || open_.empty() || text.empty()) return;
        // A child that comes again starts the next row, if those before it make one.
        Fields& parent = open_.back();
        if (std::ranges::count(parent.keys, element.name) > 0) {
            if (!take(element.parent, parent)) return;
            parent = {};
        }
        parent.add(element.name, text);
    }

    /// The kind of element with most positions, so that a map's centre is none of them.
    Log finish() override {
        Log best{.format = "XML"};
        for (auto& [name, records] : by_name_) {
            Log log = std::move(records).finish();
            if (log.points() > best.points()) best = std::move(log);
        }
        return best;
    }

private:
    static constexpr std::size_t most_names = 200;

    struct Fields {
        Row keys;
        Row cells;

        void add(std::string_view key, std::string_view value) {
            if (keys.size() == most_names) return;
            keys.emplace_back(key);
            cells.emplace_back(value);
        }
    };

    bool take(std::string_view name, const Fields& fields) {
        if (fields.keys.empty()) return false;
        // A stream of rows may be named point1, point2 and so on.
        const std::string kind(name.substr(0, name.find_last_not_of("0123456789") + 1));
        if (by_name_.size() == most_names && !by_name_.contains(kind)) return false;
        return by_name_.try_emplace(kind, "XML").first->second.add(fields.keys, fields.cells);
    }

    std::vector<Fields> open_;
    std::map<std::string, Records> by_name_;
};

}  // namespace

std::unique_ptr<Dialect> records_dialect() {
    return std::make_unique<XmlRecords>();
}

}  // namespace recess::track
