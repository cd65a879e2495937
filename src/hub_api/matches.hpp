#pragma once

// Quick Play, as a player sees it. A player is always in a party, if only of one, and it is parties that
// search.

#include <algorithm>
#include <array>

#include "core/roster.hpp"
#include "hub_api/accounts.hpp"
#include "hub_api/ratings.hpp"
#include "hub_api/servers.hpp"
#include "net/ticket.hpp"

namespace recess::hub_api {

inline constexpr int most_playlists = 64;
inline constexpr int most_playlist_maps = 16;
inline constexpr int party_code_letters = 6;
inline constexpr Limit match_ids{1, std::int64_t{1} << 52};

struct MapChoice {
    std::string name;   ///< As typed.
    std::string title;  ///< As shown.

    void describe(Fields& f) {
        f.need("name", name, {1, 32});
        f.need("title", title, {0, 64});
    }
};

struct Playlist {
    std::string name;   ///< "hoops-3v3".
    std::string game;   ///< "hoops".
    std::string title;  ///< "Hoops".
    std::string mode;   ///< "3v3".
    int version = 0;    ///< Of the game's rules.
    int teams = 2;
    int team_size = 1;
    std::vector<MapChoice> maps;
    int waiting = 0;  ///< Players, casual and ranked.
    int servers = 0;
    int ranked_servers = 0;

    /// The most friends who can search together.
    int largest_party(bool ranked) const { return ranked ? team_size : teams * team_size; }

    void describe(Fields& f) {
        f.need("name", name, playlist_name_bytes);
        f.need("game", game, {1, 16});
        f.need("title", title, {1, 32});
        f.need("mode", mode, {1, 32});
        f.need("version", version);
        f.need("teams", teams, {2, max_seats});
        f.need("team_size", team_size, {1, max_seats});
        f.need("maps", maps, {0, most_playlist_maps});
        f.need("waiting", waiting);
        f.need("servers", servers);
        f.need("ranked_servers", ranked_servers);
    }
};

struct Playlists {
    std::vector<Playlist> playlists;
    std::vector<std::string> regions;  ///< Those with a server.

    void describe(Fields& f) {
        f.need("playlists", playlists, {1, most_playlists});
        f.need("regions", regions);
    }
};

struct Search {
    std::string playlist;
    int version = 0;  ///< Of the game's rules, on the player's machine.
    bool ranked = false;
    std::string region;             ///< Empty for any.
    std::vector<std::string> maps;  ///< Those that they like best.

    void describe(Fields& f) {
        f.need("playlist", playlist, playlist_name_bytes);
        f.need("version", version);
        f.may("ranked", ranked);
        f.may("region", region, region_bytes);
        f.may("maps", maps, {0, most_playlist_maps});
    }
};

struct CheckIn {
    std::string name;

    void describe(Fields& f) { f.need("name", name, name_bytes); }
};

struct PartyCode {
    std::string code;  ///< Empty to start a party.

    void describe(Fields& f) { f.may("code", code, {0, 32}); }
};

struct PartyMember {
    std::string name;
    bool present = false;  ///< They have just checked in, and are in no match.

    void describe(Fields& f) {
        f.need("name", name, {0, 32});
        f.need("present", present);
    }
};

/// A seat that a server keeps for the player.
struct Admission {
    net::Ticket ticket;
    ListedServer server;
    std::string playlist;
    bool ranked = false;

    void describe(Fields& f) {
        std::vector<std::uint8_t> signature(ticket.signature.begin(), ticket.signature.end());
        f.need("match", ticket.match, match_ids);
        f.need("seat", ticket.seat, {0, max_seats - 1});
        f.need("signature", signature, {sizeof(net::Signature), sizeof(net::Signature)});
        std::copy_n(signature.begin(), ticket.signature.size(), ticket.signature.begin());
        f.need("server", server);
        f.need("playlist", playlist, playlist_name_bytes);
        f.need("ranked", ranked);
    }
};

struct QueueStatus {
    std::string party;  ///< Its code, or empty for a player alone.
    std::vector<PartyMember> members;
    std::optional<Search> search;
    std::int64_t waited_ms = 0;
    std::int64_t barred_ms =
        0;  ///< How much longer ranked play is closed to one of them, who missed a match.
    std::optional<Admission> admission;

    void describe(Fields& f) {
        f.need("party", party, {0, party_code_letters});
        f.need("members", members, {0, max_seats});
        f.may("search", search);
        f.need("waited_ms", waited_ms, {0, std::int64_t{1} << 40});
        f.need("barred_ms", barred_ms, {0, std::int64_t{1} << 40});
        f.may("admission", admission);
    }
};

struct MatchId {
    std::int64_t match = 0;

    void describe(Fields& f) { f.need("match", match, match_ids); }
};

/// How a match went for one player. One whose server was lost still counts if its result arrives.
enum class Fate { playing, won, drew, beaten, left, absent, called_off, server_lost };
inline constexpr std::array<std::string_view, 8> fate_names{"playing", "won",    "drew",       "beaten",
                                                            "left",    "absent", "called_off", "server_lost"};

struct Verdict {
    Fate fate = Fate::playing;
    int place = 0;                     ///< From 1, if the match was decided.
    std::optional<int> points_before;  ///< Both are there if it changed their rating.
    std::optional<int> points;

    void describe(Fields& f) {
        f.choice("fate", fate, fate_names);
        f.need("place", place, {0, max_seats});
        f.may("points_before", points_before, {0, 1'000'000});
        f.may("points", points, {0, 1'000'000});
    }
};

inline constexpr Call<Nothing, Playlists> get_playlists{
    {Method::get, "/v1/playlists", Access::anyone, "What can be queued for, and so which ladders there are"}};

inline constexpr Call<CheckIn, QueueStatus> check_in{
    {Method::post, "/v1/queue", Access::member,
     "The signer's party, search and ticket. Only those who have asked within 10 s are matched"}};
inline constexpr Call<Search, Nothing> start_search{
    {Method::post, "/v1/queue/start", Access::member, "Puts the signer's party in a queue"}};
inline constexpr Call<Nothing, Nothing> stop_search{
    {Method::post, "/v1/queue/stop", Access::owner, "Takes the signer's party out of its queue"}};

inline constexpr Call<PartyCode, Nothing> join_party{
    {Method::post, "/v1/party/join", Access::member, "Joins the party with a code, or with none starts one"}};
inline constexpr Call<Nothing, Nothing> leave_party{
    {Method::post, "/v1/party/leave", Access::owner, "Leaves it"}};

inline constexpr Call<MatchId, Verdict> get_match_verdict{
    {Method::get, "/v1/match", Access::member, "How one of the signer's matches went for them"}};

}  // namespace recess::hub_api
