// Addresses, invites, keys and bans: all that a player types, pastes or keeps.

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "net/bans.hpp"
#include "net/invite.hpp"
#include "tests/net/support.hpp"

namespace recess::net {
namespace {

Address ip(std::string_view text) {
    return Address::parse(text, 0).value();
}

TEST(Address, IsReadInEveryUsualForm) {
    for (const auto& [typed, meant] : {std::pair("192.0.2.7", "192.0.2.7:27250"),
                                       {" 192.0.2.7:80\n", "192.0.2.7:80"},
                                       {"2001:DB8:0::7", "[2001:db8::7]:27250"},
                                       {"[2001:db8::7]", "[2001:db8::7]:27250"},
                                       {"[::1]:65535", "[::1]:65535"},
                                       {"::ffff:192.0.2.7", "192.0.2.7:27250"}}) {
        EXPECT_EQ(find_destination(typed).addresses.at(0).text(), meant);
    }
}

TEST(Address, AMistakeIsNamedWithoutALookup) {
    for (const char* typed : {"192.0.2.7:0", "192.0.2.7:65536", "192.0.2.7:", "[::1]:http"}) {
        EXPECT_THAT(error_of([&] { resolve(typed); }), HasSubstr("from 1 to 65535")) << typed;
    }
    for (const char* typed : {"", "two words", "[::1", ":80", "a/b"}) {
        EXPECT_THAT(error_of([&] { resolve(typed); }), HasSubstr("is not an address")) << typed;
    }
}

TEST(Address, KnowsThePrivateRanges) {
    for (const char* text : {"10.1.2.3", "172.16.0.1", "172.31.255.255", "192.168.1.1", "100.64.0.1",
                             "127.0.0.9", "::1", "fd00::1", "fe80::1"}) {
        EXPECT_TRUE(ip(text).is_local()) << text;
    }
    for (const char* text : {"172.32.0.1", "100.128.0.1", "192.0.2.7", "2001:db8::7"})
        EXPECT_FALSE(ip(text).is_local()) << text;
}

TEST(Invite, SurvivesBeingPastedInASentenceOrRetyped) {
    const Identity server = Identity::generate();
    const std::vector<Address> addresses{Address::v4({203, 0, 113, 9}, 4000),
                                         Address::v4({192, 168, 1, 2}, default_port),
                                         Address::parse("2001:db8::7", default_port).value()};
    const std::string code = invite_code(addresses, server.key());
    std::string retyped = code;
    for (char& letter : retyped) letter = letter == '0' ? 'o' : static_cast<char>(std::tolower(letter));
    for (const std::string& text : {code, "Join me: " + code + ". Now!", retyped}) {
        const Destination destination = find_destination(text);
        EXPECT_EQ(destination.addresses, addresses);
        EXPECT_EQ(destination.server, fingerprint(server.key()));
    }
    EXPECT_LE(invite_code({addresses[1]}, server.key()).size(), 40U);
}

TEST(Invite, AnySlipIsNoticed) {
    const std::string code = invite_code({Address::v4({192, 168, 1, 2}, default_port)}, PublicKey{1, 2, 3});
    for (std::size_t i = std::string_view("recess_").size(); i < code.size(); ++i) {
        std::string slipped = code;
        slipped[i] = code[i] == '7' ? '8' : '7';
        EXPECT_THAT(error_of([&] { find_destination(slipped); }), HasSubstr("damaged")) << slipped;
    }
    EXPECT_THAT(error_of([&] { find_destination(code.substr(0, code.size() - 1)); }), HasSubstr("cut short"));
}

TEST(Identity, IsMadeOnceAndKeptPrivate) {
    namespace fs = std::filesystem;
    const test::Scratch folder;
    const std::string file = folder / "new/player.key";
    const Identity made = Identity::load_or_create(file);
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);

    const Buffer message{1, 2, 3};
    const Signature signature = Identity::load_or_create(file).sign(message);
    EXPECT_TRUE(signed_by(made.key(), message, signature));
    EXPECT_FALSE(signed_by(made.key(), Buffer{1, 2, 4}, signature));
}

TEST(Identity, ADamagedKeyIsNamedAndLeftAlone) {
    const test::Scratch folder;
    const std::string file = folder.write("player.key", "recess-secret-key-1 abc");
    EXPECT_THAT(error_of([&] { Identity::load_or_create(file); }),
                HasSubstr("player.key: is not a Recess key"));
    EXPECT_EQ(std::filesystem::file_size(file), 23U);
}

TEST(Bans, GoByKeyAndByHousehold) {
    const test::Scratch folder;
    Bans(folder / "bans.txt").add({PublicKey{1}, ip("2001:db8:0:1::7").household(), "A Pest"});
    const Bans bans(folder / "bans.txt");
    EXPECT_EQ(bans.all().at(0).name, "A Pest");
    EXPECT_TRUE(bans.bars(PublicKey{1}, ip("192.0.2.7")));
    EXPECT_TRUE(bans.bars(PublicKey{2}, ip("2001:db8:0:1::99")));
    EXPECT_FALSE(bans.bars(PublicKey{2}, ip("2001:db8:0:2::7")));
}

TEST(Bans, ADamagedLineIsNamed) {
    const test::Scratch folder;
    const std::string file = folder.write("bans.txt", "recess-bans-1\r\n# A comment.\r\nnonsense\r\n");
    EXPECT_THAT(error_of([&] { const Bans bans(file); }), HasSubstr("bans.txt:3: must be"));
}

}  // namespace
}  // namespace recess::net
