#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "gaze/origin.hpp"
#include "gaze/sample.hpp"

namespace recess::gaze {

/// How far a source has got, in the order of the steps.
enum class Link : std::uint8_t {
    no_server,
    no_surface,  ///< Pupil Capture answers, but its camera does not find the tags.
    open,        ///< Samples come whenever the tracker has any.
    ended,       ///< A recording is over.
};

struct Report {
    Link link = Link::no_server;
    std::string fault;            ///< What is wrong, if more is known than `link` says.
    std::vector<Sample> samples;  ///< All that came since the last report, trusted or not.
};

class Source {
public:
    virtual ~Source() = default;

    /// Never waits.
    virtual Report take() = 0;
};

/// Starts a thread that connects, reads and reconnects until the source is destroyed. Null for the mouse and
/// the pointer, which only a window can read. Throws an Error if a recording cannot be read.
std::unique_ptr<Source> open_source(const Origin& origin);

/// Why no gaze comes from `origin` while its link is as given, and what to do about that.
std::string advice(const Origin& origin, Link link);

}  // namespace recess::gaze
