#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "net/client/predictor.hpp"

namespace recess::net {

/// All that a client knows of its room, from what the host says once the connection is open. Whatever hears
/// from the host throws BadHost if that is malformed or unsafe.
class Guest {
public:
    explicit Guest(std::span<const Rules* const> games) : games_(games.begin(), games.end()) {}

    const std::vector<const Rules*>& games() const { return games_; }

    void hear_message(Bytes bytes);
    void hear_datagram(const Datagram& datagram);

    const Lobby* lobby() const { return news_ ? &news_->lobby : nullptr; }
    const Member* self() const { return news_ ? news_->lobby.find(news_->you) : nullptr; }
    const std::shared_ptr<Predictor>& match() const { return match_; }
    std::vector<ChatLine> take_chat();
    std::vector<VoiceFrame> take_voice();

private:
    void hear(const LobbyNews& news, Bytes rest);
    void hear(const Pings& pings, Bytes rest);
    void hear(const ChatLine& line, Bytes rest);
    void hear(const Load& load, Bytes rest);
    void hear(const Seating& seating, Bytes rest);
    void hear(const Snapshot& snapshot, Bytes rest);

    const Rules& game(std::string_view name) const;
    void leave_match();

    std::vector<const Rules*> games_;
    std::optional<LobbyNews> news_;
    std::shared_ptr<Predictor> match_;
    std::deque<ChatLine> chat_;
    std::deque<VoiceFrame> voice_;
};

}  // namespace recess::net
