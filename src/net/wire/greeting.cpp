#include "net/wire/greeting.hpp"

#include "net/wire/messages.hpp"
#include "net/wire/pack.hpp"

namespace recess::net {

static void describe(schema::Table<Hello>& t) {
    t.add("attempt", &Hello::attempt);
    t.add("key", &Hello::key);
    t.add("cookie", &Hello::cookie);
}

static void describe(schema::Table<Challenge>& t) {
    t.add("attempt", &Challenge::attempt);
    t.add("cookie", &Challenge::cookie);
}

static void describe(schema::Table<Welcome>& t) {
    t.add("attempt", &Welcome::attempt);
    t.add("connection", &Welcome::connection);
    t.add("key", &Welcome::key);
    t.add("host", &Welcome::host);
    t.add("signature", &Welcome::signature);
}

static void describe(schema::Table<Query>& t) {
    t.add("token", &Query::token);
}

static void describe(schema::Table<ServerInfo>& t) {
    constexpr schema::Spec count{.min = 0, .max = 65535};
    t.add("name", &ServerInfo::name);
    t.add("key", &ServerInfo::key);
    t.add("bill", &ServerInfo::bill);
    t.add("game_version", &ServerInfo::game_version, count);
    t.add("phase", &ServerInfo::phase);
    t.add("players", &ServerInfo::players, count);
    t.add("seats", &ServerInfo::seats, count);
    t.add("spectators", &ServerInfo::spectators, count);
    t.add("rooms", &ServerInfo::rooms, count);
    t.add("password", &ServerInfo::password);
}

static void describe(schema::Table<Answer>& t) {
    t.add("token", &Answer::token);
    t.add("info", &Answer::info);
}

namespace {

constexpr std::size_t greeting_header_bytes = 5;

const schema::Schema& greeting_schema() {
    static const schema::Schema described = schema::of<Greeting>();
    return described;
}

bool is_request(const Greeting& greeting) {
    return std::holds_alternative<Hello>(greeting) || std::holds_alternative<Query>(greeting);
}

}  // namespace

Buffer write_greeting(const Greeting& greeting) {
    Buffer packet = version_notice();
    BitWriter out(packet);
    pack(greeting_schema(), &greeting, out);
    if (is_request(greeting)) packet.resize(request_bytes);
    return packet;
}

std::optional<Greeting> read_greeting(Bytes packet) {
    if (greeting_version(packet) != protocol_version) return std::nullopt;
    BitReader in(packet.subspan(greeting_header_bytes));
    Greeting greeting;
    if (!unpack(greeting_schema(), in, &greeting)) return std::nullopt;
    if (is_request(greeting) && packet.size() < request_bytes) return std::nullopt;
    return greeting;
}

std::optional<int> greeting_version(Bytes packet) {
    BitReader in(packet);
    in.require(in.bits(32) == greeting_mark);
    const auto version = static_cast<int>(in.bits(8));
    return in.ok() ? std::optional(version) : std::nullopt;
}

Buffer version_notice() {
    Buffer packet;
    BitWriter out(packet);
    out.bits(greeting_mark, 32);
    out.bits(protocol_version, 8);
    return packet;
}

}  // namespace recess::net
