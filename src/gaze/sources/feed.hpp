#pragma once

#include <condition_variable>
#include <mutex>
#include <span>
#include <string>

#include "gaze/source.hpp"
#include "net/address.hpp"

namespace recess::gaze {

/// A steady clock, from any start.
double seconds_now();

/// What passes between a reader's thread and the game's.
class Feed {
public:
    /// A reader waits for its socket no longer than this, so closing a feed takes no longer either.
    static constexpr std::chrono::milliseconds longest_wait{10};

    // For the game.
    Report take();
    void close();

    // For the reader.
    bool open() const;
    /// Returns false, at once, if the feed is closed.
    bool wait(double seconds);
    /// Leaves out samples that are not numbers. If nobody takes them, the oldest go.
    void add(std::span<const Sample> samples);
    void set_link(Link link, std::string fault = {});
    /// Looks up the host, giving up if the feed is closed. Throws an Error if there is none.
    net::Address find(const Origin& origin);

private:
    mutable std::mutex mutex_;
    std::condition_variable closing_;
    bool closed_ = false;
    Report report_;
};

}  // namespace recess::gaze
