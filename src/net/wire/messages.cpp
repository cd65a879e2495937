#include "net/wire/messages.hpp"

#include "core/looks.hpp"
#include "net/wire/datagram.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {
namespace {

constexpr schema::Spec team_or_seat{.min = -1, .max = max_seats - 1};
constexpr schema::Spec any_look{.min = 0, .max = looks::last};
constexpr schema::Spec any_tick{.min = 0, .max = last_tick};
constexpr schema::Spec any_ping{.min = 0, .max = 4095};

}  // namespace

void describe(schema::Names<Phase>& names) {
    for (const Phase phase : {Phase::lobby, Phase::loading, Phase::playing, Phase::results}) {
        names.add(phase_name(phase), phase);
    }
}

static void describe(schema::Names<Audience>& names) {
    names.add("all", Audience::all);
    names.add("team", Audience::team);
}

void describe(schema::Table<Bill>& table) {
    table.add("game", &Bill::game);
    table.add("mode", &Bill::mode);
    table.add("map", &Bill::map);
}

static void describe(schema::Table<GameVersion>& t) {
    t.add("game", &GameVersion::game);
    t.add("version", &GameVersion::version, {.min = 0, .max = 65535});
}

static void describe(schema::Table<Ticket>& t) {
    t.add("match", &Ticket::match);
    t.add("seat", &Ticket::seat, {.min = 0, .max = max_seats - 1});
    t.add("signature", &Ticket::signature);
}

static void describe(schema::Table<Join>& t) {
    t.add("key", &Join::key);
    t.add("signature", &Join::signature);
    t.add("password_proof", &Join::password_proof);
    t.add("games", &Join::games);
    t.add("name", &Join::name);
    t.add("look", &Join::look, any_look);
    t.add("spectate", &Join::spectate);
    t.add("room", &Join::room, {.min = -1, .max = max_rooms - 1});
    t.add("ticket", &Join::ticket);
}

static void describe(schema::Table<SetReady>& t) {
    t.add("ready", &SetReady::ready);
}

static void describe(schema::Table<ChooseTeam>& t) {
    t.add("team", &ChooseTeam::team, team_or_seat);
}

static void describe(schema::Table<SetAway>& t) {
    t.add("away", &SetAway::away);
}

static void describe(schema::Table<Say>& t) {
    t.add("audience", &Say::audience);
    t.add("text", &Say::text);
}

static void describe(schema::Table<Loaded>& t) {
    t.add("match", &Loaded::match);
}

static void describe(schema::Table<Desynced>& t) {
    t.add("match", &Desynced::match);
    t.add("tick", &Desynced::tick, any_tick);
}

static void describe(schema::Table<Member>& t) {
    t.add("id", &Member::id, {.min = 1});
    t.add("name", &Member::name);
    t.add("key", &Member::key);
    t.add("look", &Member::look, any_look);
    t.add("team", &Member::team, team_or_seat);
    t.add("seat", &Member::seat, team_or_seat);
    t.add("ready", &Member::ready);
    t.add("loaded", &Member::loaded);
    t.add("host", &Member::host);
    t.add("ping_ms", &Member::ping_ms, any_ping);
}

static void describe(schema::Table<Lobby>& t) {
    t.add("server", &Lobby::server);
    t.add("room", &Lobby::room, {.min = 0, .max = max_rooms - 1});
    t.add("bill", &Lobby::bill);
    t.add("phase", &Lobby::phase);
    t.add("team_seats", &Lobby::team_seats, {.min = 0, .max = max_seats});
    t.add("min_players", &Lobby::min_players, {.min = -1, .max = max_seats});
    t.add("max_players", &Lobby::max_players, {.min = 0, .max = max_seats});
    t.add("balanced", &Lobby::balanced);
    t.add("booked", &Lobby::booked);
    t.add("ranked", &Lobby::ranked);
    t.add("members", &Lobby::members);
}

static void describe(schema::Table<LobbyNews>& t) {
    t.add("you", &LobbyNews::you, {.min = 1});
    t.add("lobby", &LobbyNews::lobby);
}

static void describe(schema::Table<Pings>& t) {
    t.add("ms", &Pings::ms, any_ping);
}

static void describe(schema::Table<ChatLine>& t) {
    t.add("speaker", &ChatLine::speaker, {.min = 0});
    t.add("name", &ChatLine::name);
    t.add("team", &ChatLine::team, team_or_seat);
    t.add("audience", &ChatLine::audience);
    t.add("text", &ChatLine::text);
}

static void describe(schema::Table<Load>& t) {
    t.add("match", &Load::match);
    t.add("game", &Load::game);
    t.add("roster", &Load::roster);
    t.add("seat", &Load::seat, team_or_seat);
}

static void describe(schema::Table<Seating>& t) {
    t.add("tick", &Seating::tick, any_tick);
    t.add("roster", &Seating::roster);
    t.add("seat", &Seating::seat, team_or_seat);
}

static void describe(schema::Table<Snapshot>& t) {
    t.add("tick", &Snapshot::tick, any_tick);
}

namespace {

template <class Message>
const schema::Schema& message_schema() {
    static const schema::Schema described = schema::of<Message>();
    return described;
}

template <class Message>
Buffer pack_message(const Message& message) {
    Buffer bytes;
    BitWriter out(bytes);
    pack(message_schema<Message>(), &message, out);
    return bytes;
}

template <class Message>
std::optional<Message> unpack_message(Bytes& bytes) {
    BitReader in(bytes);
    Message message;
    if (!unpack(message_schema<Message>(), in, &message)) return std::nullopt;
    bytes = in.rest();
    return message;
}

}  // namespace

Buffer write_message(const ToHost& message) {
    return pack_message(message);
}

Buffer write_message(const ToClient& message) {
    return pack_message(message);
}

std::optional<ToHost> read_to_host(Bytes bytes) {
    return unpack_message<ToHost>(bytes);
}

std::optional<ToClient> read_to_client(Bytes& bytes) {
    return unpack_message<ToClient>(bytes);
}

}  // namespace recess::net
