#pragma once

#include <future>
#include <optional>

#include "app/client/client.hpp"
#include "hub_api/queue/seeker.hpp"

namespace recess::app {

/// What Quick Play's screens share. The client keeps it, so that a party and a choice outlast a match.
struct QuickPlay {
    std::optional<hub_api::Seeker> seeker;  ///< From opening Quick Play until going back from it.
    std::optional<net::Identity> identity;  ///< That the seeker signs with.
    hub_api::Search wish;
    bool was_ranked = false;  ///< The last match.

    // What is shown while there is no seeker, as in a picture.
    hub_api::Seeker::News staged_news;
    hub_api::Ladder staged_ladder;

    const hub_api::Seeker::News& news() const { return seeker ? seeker->news() : staged_news; }
    /// The one that is wished for, or else the first. Null until the hub has answered.
    const hub_api::Playlist* playlist() const;
    void search();
};

/// "Hoops · 3v3".
std::string playlist_line(const hub_api::Playlist& playlist);
/// "No. 4 on the ladder · 12 won of 19".
std::string record_line(const hub_api::Rung& rung);

/// Keeps one playlist's ladder up to date.
class LadderFeed {
public:
    explicit LadderFeed(int count) : count_(count) {}

    /// Once a frame. Null until it has come.
    const hub_api::Ladder* follow(QuickPlay& quick_play, const std::string& playlist);

private:
    int count_;
    std::string playlist_;
    std::future<hub_api::Ladder> coming_;
    std::optional<hub_api::Ladder> ladder_;
    double due_s_ = 0;
};

/// Opens Quick Play over the top screen, or asks for a hub's address if there is none.
void open_quick_play(Client& client);
/// Replaces every screen with Quick Play, and over it how the last match went.
void show_verdict(Client& client, bool walked_out);

}  // namespace recess::app
