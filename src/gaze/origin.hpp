#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace recess::gaze {

enum class Kind : std::uint8_t {
    mouse,    ///< No tracker.
    pointer,  ///< A tracker's own software moves the pointer.
    pupil,
    open_gaze,
    opentrack,
    recording,
};

/// Where gaze comes from.
struct Origin {
    Kind kind = Kind::mouse;
    std::string host;  ///< For opentrack, the address of this machine at which to listen.
    std::uint16_t port = 0;
    std::string path;  ///< Of a recording, or the name of a Pupil surface.

    /// On this machine, at the port that its maker chose.
    static Origin usual(Kind kind);
    /// Reads "mouse", "pointer", "pupil://HOST[:PORT][/SURFACE]", "opengaze://HOST[:PORT]",
    /// "opentrack://[HOST][:PORT]" or a file's name. Throws an Error that says what is wrong with it.
    static Origin parse(std::string_view text);

    /// What `parse` reads.
    std::string text() const;
    /// The part of that after "://", or the file's name.
    std::string address() const;
    /// The same kind of source, at another such address.
    Origin at(std::string_view address) const;

    bool operator==(const Origin&) const = default;
};

}  // namespace recess::gaze
