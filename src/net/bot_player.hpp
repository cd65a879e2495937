#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "net/client.hpp"

namespace recess::net {

/// Does with a Client what a person would: gets ready, loads each match, and plays it from the predicted
/// state.
class BotPlayer {
public:
    BotPlayer(Client& client, Skill skill) : client_(&client), skill_(skill) {}
    BotPlayer(const BotPlayer&) = delete;
    BotPlayer& operator=(const BotPlayer&) = delete;
    ~BotPlayer();

    /// Called with each new match, before its first tick.
    std::function<void(OnlineMatch&)> on_match;

    /// Updates the client too.
    void update(double now_s);

    /// The latest, or null before the first. It outlasts the return to the lobby.
    OnlineMatch* match() const { return match_.get(); }
    /// The client's, as they last were during that match.
    const Statistics& statistics() const { return statistics_; }
    /// The share of its inputs in that match that missed their tick.
    double late_share() const;
    /// The correction, in metres, that `share` of that match's confirmations stayed within.
    float correction_m(double share) const;

private:
    void take_up(std::shared_ptr<OnlineMatch> match);
    const Value& think(const Value& state);

    Client* client_;
    Skill skill_;
    bool asked_to_start_ = false;
    std::shared_ptr<OnlineMatch> match_;
    std::unique_ptr<Bot> bot_;
    int bot_seat_ = no_seat;
    Value input_;
    Statistics statistics_;
    std::vector<float> corrections_m_;
};

}  // namespace recess::net
