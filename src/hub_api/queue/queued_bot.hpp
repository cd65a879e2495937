#pragma once

#include "hub_api/queue/seeker.hpp"
#include "net/bot_player.hpp"

namespace recess::hub_api {

/// Does with Quick Play what a person would: searches, plays the match through the real client, and hears its
/// verdict. After a match that others never came to, it searches again.
class QueuedBot {
public:
    QueuedBot(const Url& hub, const net::Identity& identity, std::string name, Search wish);

    /// Call it as a frame would. Throws an Error if the hub turns the search down.
    void update(double now_s);

    const Seeker::News& news() const { return seeker_.news(); }
    /// Of its latest match.
    const std::optional<Admission>& admission() const { return admission_; }
    /// Empty unless it saw that match end.
    const std::optional<Outcome>& outcome() const { return outcome_; }
    bool is_at_server() const { return client_.has_value(); }
    bool is_done() const;

private:
    void seek(double now_s);
    void play(double now_s);

    net::Identity identity_;
    std::string name_;
    Search wish_;
    Seeker seeker_;
    std::optional<Admission> admission_;
    std::optional<Outcome> outcome_;
    std::optional<net::Client> client_;
    std::optional<net::BotPlayer> bot_;
};

}  // namespace recess::hub_api
