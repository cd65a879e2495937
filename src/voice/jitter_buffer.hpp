#pragma once

#include <cstdint>
#include <map>

#include "voice/packet.hpp"

namespace recess::voice {

/// Puts one speaker's packets back in order and lets them out at an even pace. It needs no clock: running dry
/// makes it wait, which lengthens the delay by just what the path needs, and frames that were spare for a
/// whole second are skipped, which shortens it again.
class JitterBuffer {
public:
    /// How long the first packet of a remark waits for those behind it.
    static constexpr int start_frames = 3;
    /// After this long with nothing to play, the speaker has gone.
    static constexpr int most_dry_frames = 10;
    static constexpr int capacity_frames = 50;

    /// What to play for 20 ms.
    struct Turn {
        enum class Kind : std::uint8_t {
            silence,
            heard,      ///< `opus` is the frame.
            recovered,  ///< `opus` is the next frame, which carries a rough copy of this one.
            missing,    ///< To be made up from what came before.
        };

        Kind kind = Kind::silence;
        Bytes opus;
    };

    /// Ignores a packet that it has, or whose turn has passed.
    void put(const Packet& packet);
    /// Call once for every 20 ms that is played.
    Turn take();

    int waiting() const { return static_cast<int>(packets_.size()); }

private:
    Turn take_next();
    void shorten_delay();

    std::map<std::int64_t, Packet> packets_;  ///< By a sequence number that does not wrap.
    std::int64_t next_ = 0;
    bool playing_ = false;
    int frames_waited_ = 0;
    int dry_frames_ = 0;
    int idle_frames_ = capacity_frames;
    int frames_watched_ = 0;
    int fewest_waiting_ = capacity_frames;
};

}  // namespace recess::voice
