#pragma once

// XML as a stream of elements, so that a long track needs no tree.

#include <functional>
#include <memory>
#include <string_view>

#include "track/formats/log.hpp"

namespace recess::track {

/// Names are in lower case, without their prefixes.
struct Element {
    std::string_view name;
    std::string_view parent;
    int depth = 0;
};

class Attributes {
public:
    explicit Attributes(std::string_view text) : text_(text) {}

    /// Empty if there is none.
    std::string_view operator[](std::string_view name) const;
    /// Calls `visit` with each name and value.
    void for_each(const std::function<void(std::string_view, std::string_view)>& visit) const;

private:
    std::string_view text_;
};

class Dialect {
public:
    virtual ~Dialect() = default;

    virtual void open(const Element& element, const Attributes& attributes) = 0;
    /// `text` is what follows the element's last child.
    virtual void close(const Element& element, std::string_view text) = 0;
    virtual Log finish() = 0;
};

std::unique_ptr<Dialect> gpx_dialect();
std::unique_ptr<Dialect> tcx_dialect();
std::unique_ptr<Dialect> kml_dialect();
/// For any other XML.
std::unique_ptr<Dialect> records_dialect();

}  // namespace recess::track
