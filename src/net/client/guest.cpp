#include "net/client/guest.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "net/client/bad_host.hpp"

namespace recess::net {
namespace {

constexpr std::size_t most_untaken = 256;

template <class Item>
void keep_latest(std::deque<Item>& items, Item item) {
    if (items.size() == most_untaken) items.pop_front();
    items.push_back(std::move(item));
}

template <class Item>
std::vector<Item> take_all(std::deque<Item>& items) {
    std::vector<Item> taken(std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    items.clear();
    return taken;
}

}  // namespace

void Guest::hear_message(Bytes bytes) {
    const std::optional<ToClient> message = read_to_client(bytes);
    if (!message) throw BadHost("a message is malformed");
    std::visit([&](const auto& content) { hear(content, bytes); }, *message);
}

void Guest::hear_datagram(const Datagram& datagram) {
    if (match_ && datagram.ticks) match_->hear(*datagram.ticks);
    for (const Voice& voice : datagram.voices) {
        keep_latest(voice_, {voice.speaker, voice.audience, {voice.bytes.begin(), voice.bytes.end()}});
    }
}

const Rules& Guest::game(std::string_view name) const {
    const auto found = std::ranges::find(games_, name, [](const Rules* rules) { return rules->info().name; });
    if (found == games_.end()) throw BadHost("it plays \"{}\", which this version does not have", name);
    return **found;
}

void Guest::leave_match() {
    if (const std::shared_ptr<Predictor> old = std::exchange(match_, nullptr)) old->drain();
}

void Guest::hear(const LobbyNews& news, Bytes /*rest*/) {
    const Lobby& lobby = news.lobby;
    const auto teams = std::ssize(lobby.team_seats);
    const auto has_no_such_team = [&](const Member& member) { return member.team >= teams; };
    if (lobby.find(news.you) == nullptr ||
        teams > std::ssize(game(lobby.bill.game.view()).info().team_names) ||
        std::ranges::any_of(lobby.members, has_no_such_team)) {
        throw BadHost("its lobby does not add up");
    }
    news_ = news;
    if (lobby.phase == Phase::lobby) leave_match();
}

void Guest::hear(const Pings& pings, Bytes /*rest*/) {
    for (std::size_t i = 0; news_ && i < std::min(pings.ms.size(), news_->lobby.members.size()); ++i) {
        news_->lobby.members[i].ping_ms = pings.ms[i];
    }
}

void Guest::hear(const ChatLine& line, Bytes /*rest*/) {
    if (!news_ || line.team >= std::ssize(news_->lobby.team_seats))
        throw BadHost("a line of chat is from no team");
    keep_latest(chat_, line);
}

void Guest::hear(const Load& load, Bytes rest) {
    const Rules& rules = game(load.game.game.view());
    if (rules.info().version != load.game.version)
        throw BadHost("it plays another version of {}", rules.info().title);
    leave_match();
    match_ = std::make_shared<Predictor>(rules, load, rest);
}

void Guest::hear(const Seating& seating, Bytes /*rest*/) {
    if (match_) match_->hear(seating);
}

void Guest::hear(const Snapshot& snapshot, Bytes rest) {
    if (match_) match_->hear(snapshot, rest);
}

std::vector<ChatLine> Guest::take_chat() {
    return take_all(chat_);
}

std::vector<VoiceFrame> Guest::take_voice() {
    return take_all(voice_);
}

}  // namespace recess::net
