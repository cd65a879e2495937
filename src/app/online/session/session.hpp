#pragma once

#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <set>
#include <string>

#include "app/client/client.hpp"
#include "app/online/session/hosting.hpp"
#include "app/online/session/voice_chat.hpp"
#include "net/client.hpp"

namespace recess::app {

inline constexpr std::size_t most_password_bytes = 64;

/// Where a player is going, and how. It outlives a connection, so that they can try again.
struct Visit {
    std::string address;           ///< Or an invite, as it was typed.
    net::Destination destination;  ///< With no addresses until `address` has been looked up.
    std::string name;              ///< If empty, the one in the player's settings.
    std::string password;
    bool spectate = false;
    std::filesystem::path record;  ///< Where to keep the next match, beside the player's replays.
    std::set<net::Fingerprint> muted;
    bool network_graph = false;
    std::optional<hub_api::Url> hub;  ///< That may list the server, and help with the way in.
    net::Ticket ticket;               ///< From Quick Play.
    std::optional<net::Identity> ticket_holder;
};

net::JoinOptions join_options(const Settings& settings, const Visit& visit);

/// Whether to use the real network. Pictures and tests keep to loopback, and leave the player's key, bans and
/// favourites alone.
bool on_real_network(const Client& client);

/// One connection to a server, the player's own or another's, with all that is said over it.
class Session {
public:
    struct Line : net::ChatLine {
        float age_s = 0;
    };

    /// Joins. Throws an Error if there is no socket or key to do it with.
    Session(Client& client, const Visit& visit);
    /// Hosts, and joins that. Throws as Hosting does.
    Session(Client& client, HostPlan plan, Visit visit = {});

    /// Call once a frame, whatever is on the screen.
    void update(float delta_s);

    net::Client& link() { return link_; }
    const net::Client& link() const { return link_; }
    Visit& visit() { return visit_; }
    /// Null for a guest.
    Hosting* hosting() { return hosting_.get(); }
    std::optional<net::Ending> ending() const;

    // Only once the host has let the player in.
    const net::Lobby& lobby() const { return *link_.lobby(); }
    const net::Member& self() const { return *link_.self(); }
    /// A ranked match is on, and is not a race that the player has finished.
    bool leaving_loses() const;

    /// Oldest first.
    const std::deque<Line>& chat() const { return chat_; }
    const VoiceChat& voice() const { return voice_; }
    /// How loudly a member is speaking, from 0 to 1, if they are.
    std::optional<float> speech_of(const net::Member& member) const;

    /// Whether the player holds a talk key, and nothing is being sent.
    bool talking_in_vain() const { return (talk_.held() || team_talk_.held()) && !voice_.own().sending(); }

    /// Neither heard nor read.
    bool muted(const net::Member& member) const;
    void set_muted(const net::Member& member, bool muted);

    /// The control with which to talk to all just now. In a menu the pad's arrows have other work.
    const input::Binding& talk_binding() const;

private:
    Session(Client& client, const net::Identity& identity, std::optional<HostPlan> plan, Visit visit);

    std::optional<net::Audience> talking_to();
    void read_chat(float delta_s);
    void report_phase();
    void tend_listing();
    void log(std::string_view line) const;

    Client& client_;
    Visit visit_;
    std::unique_ptr<Hosting> hosting_;
    net::Client link_;
    VoiceChat voice_;
    input::Latch talk_;
    input::Latch team_talk_;
    std::deque<Line> chat_;
    std::optional<net::Phase> reported_phase_;
    std::string reported_listing_;
};

}  // namespace recess::app
