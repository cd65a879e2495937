// The online screens, clicked through in a window that is never shown, with the other side on loopback.

#include <gmock/gmock.h>

#include <deque>

#include "app/courts/courts.hpp"
#include "app/online/joining_panel.hpp"
#include "app/online/lobby/lobby_screen.hpp"
#include "app/online/match/online_match_screen.hpp"
#include "app/online/session/flow.hpp"
#include "app/profile/careers.hpp"
#include "catalog/catalog.hpp"
#include "core/files.hpp"
#include "core/looks.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "net/time.hpp"
#include "tests/app/front/visitor.hpp"
#include "tests/app/harness.hpp"

namespace recess::app {
namespace {

using input::Key;

class Visiting : public testing::Test {
protected:
    void SetUp() override {
        client_.settings.name = "Ada";
        show_online_menu(client_);
    }

    void frame() {
        if (server_) server_->update(net::now_s());
        for (net::Client& guest : guests_) guest.update(net::now_s());
        client_.compose_frame(Client::longest_frame_s, Drawn::no);
        client_.devices.begin_frame();
    }

    /// Throws if it never comes true.
    void run_until(const std::function<bool()>& condition) {
        if (!eventually([&] { return frame(), condition(); }))
            throw std::runtime_error("it never came to pass");
    }

    void tap(input::Control control) {
        client_.devices.press(control);
        client_.devices.release(control);
        frame();
        frame();
    }

    bool offers(std::string_view label) const {
        return client_.screens.top()->active_menu() != nullptr &&
               std::ranges::count(visitor_.labels(), label) > 0;
    }

    /// Waits for a widget with this label.
    void click(std::string_view label) {
        run_until([&] { return offers(label); });
        visitor_.click(label);
        client_.devices.begin_frame();
    }

    void enter(std::string_view text) {
        client_.devices.type(text);
        frame();
        tap(Key::enter);
    }

    template <class SomeScreen>
    SomeScreen& wait_for() {
        run_until([&] { return dynamic_cast<SomeScreen*>(client_.screens.top()) != nullptr; });
        return dynamic_cast<SomeScreen&>(*client_.screens.top());
    }

    /// Returns once they are in, or have been refused.
    net::Client& add_guest(const net::Destination& destination, const std::string& name) {
        net::Client& guest = guests_.emplace_back(catalog::games(), net::Identity::generate(), destination,
                                                  net::JoinOptions{.name = name});
        run_until([&] { return guest.self() != nullptr || guest.ending(); });
        return guest;
    }

    void wait_to_read(net::Client& guest, std::string_view text) {
        run_until([&] {
            return std::ranges::any_of(guest.take_chat(),
                                       [&](const net::ChatLine& line) { return line.text.view() == text; });
        });
    }

    net::Reason fate_of(const net::Client& guest) {
        run_until([&] { return guest.ending().has_value(); });
        return guest.ending().value().reason;
    }

    /// Hosts from the menu, and returns where the copied invite leads.
    net::Destination host() {
        for (const char* label : {"Host a game", "Open lobby", "Invite", "Copy invite", "Done"}) click(label);
        return net::find_destination(input::Window::pasted());
    }

    void join_server(net::HostOptions options) {
        if (options.rotation.empty())
            options.rotation = {{catalog::games().front(), {.named = {{"team-size", "1"}}}}};
        options.bind = net::Address::loopback(0);
        server_.emplace(net::Identity::generate(), options,
                        net::HostObserver{.on_tick = [this](const net::HostedMatch& hosted) {
                            first_seat_ = hosted.match.roster().seats[0];
                        }});
        click("Join a friend");
        enter(server_->address().text());
    }

    net::Lobby room() const { return server_.value().rooms().front(); }

    Client client_{{.size = {320, 180}, .quality = gfx::Quality::low}, Purpose::screenshot};
    Visitor visitor_{client_, input::Device::desk};
    std::optional<net::Host> server_;
    std::optional<Seat> first_seat_;
    std::deque<net::Client> guests_;
};

TEST_F(Visiting, AGuestSeesTheLookFromTheHostsLocker) {
    client_.settings.look = looks::last;
    const net::Client& ben = add_guest(host(), "Ben");
    EXPECT_EQ(ben.lobby()->members.front().look, looks::last);
}

TEST_F(Visiting, AHostsOwnCourtReachesAGuestWhoHasNoFileOfIt) {
    Courts& courts = client_.kept<Courts>();
    hoops::Court court = courts.usual().court;
    court.name = "Ada's yard";
    court.gravity = 6.5F;
    court.trampolines = {{{2, 5}}};
    for (int prop = 0; !court.props.full(); ++prop) court.props.push_back({"cone", {9, 0, prop - 16}});
    write_file(courts.folder() / "yard.toml", hoops::court_text(court));
    courts.reload();

    click("Host a game");
    run_until([&] { return offers("Court"); });
    visitor_.go_to("Court");
    visitor_.tap(Move::left);
    for (const char* label : {"Open lobby", "Invite", "Copy invite", "Done"}) click(label);
    net::Client& ben = add_guest(net::find_destination(input::Window::pasted()), "Ben");
    ben.set_ready(true);
    click("Start match");
    run_until([&] { return ben.match() != nullptr; });
    EXPECT_TRUE(hoops::same_court(ben.match()->setup().as<hoops::Setup>().court, court));
}

TEST_F(Visiting, AHostInvitesChatsKicksBansAndCloses) {
    const net::Destination invite = host();
    net::Client& ben = add_guest(invite, "Ben");
    ASSERT_NE(ben.self(), nullptr);
    EXPECT_NE(ben.self()->look, client_.settings.look) << "neither has been to the locker";
    click("Say something");
    enter("Hello {0} %s");
    wait_to_read(ben, "Hello {0} %s");

    for (const char* label : {"Ben", "Kick", "Kick"}) click(label);
    EXPECT_EQ(fate_of(ben), net::Reason::kicked);
    tap(Key::escape);

    const net::Client& cleo = add_guest(invite, "Cleo");
    for (const char* label : {"Cleo", "Ban", "Ban"}) click(label);
    EXPECT_EQ(fate_of(cleo), net::Reason::banned);
    click("Lift ban");
    tap(Key::escape);

    const net::Client& dan = add_guest(invite, "Dan");
    ASSERT_NE(dan.self(), nullptr);
    for (const char* label : {"Leave", "Close"}) click(label);
    EXPECT_EQ(fate_of(dan), net::Reason::host_closed);
}

TEST_F(Visiting, AGuestGivesThePasswordSwitchesTeamGetsReadyAndIsToldWhenTheHostGoes) {
    join_server({.password = "secret"});
    click("Password");
    enter("secret");
    wait_for<LobbyScreen>();
    click("Switch");
    click("Ready up");
    run_until([&] { return room().members[0].ready && room().members[0].team == 1; });

    server_.reset();
    wait_for<JoiningPanel>();
    click("Back");
    click("Find a game");
}

TEST_F(Visiting, ABotMindsTheSeatDuringAnInstantReplayAndTheChatTakesTheKeys) {
    join_server({.min_players = 1});
    click("Ready up");
    wait_for<OnlineMatchScreen>();
    run_until([&] { return client_.screens.captures_mouse() && first_seat_ && !first_seat_->bot; });
    net::Client& late = add_guest({{server_.value().address()}}, "Ben");

    tap(Key::t);
    client_.devices.press(Key::r);
    enter("r");
    client_.devices.release(Key::r);
    wait_to_read(late, "r");
    EXPECT_FALSE(first_seat_.value().bot);

    run_until([&] { return tap(Key::r), first_seat_.value().bot; });
    run_until([&] { return !first_seat_.value().bot; });
}

TEST_F(Visiting, APadsChatButtonOpensItsKeyboardAndDoneGoesBackToTheMatch) {
    join_server({.min_players = 1});
    click("Ready up");
    wait_for<OnlineMatchScreen>();
    run_until([&] { return client_.screens.captures_mouse(); });
    net::Client& late = add_guest({{server_.value().address()}}, "Ben");

    tap(input::Pad::up);
    for (const char* key : {"g", "g", "Done"}) click(key);
    wait_to_read(late, "gg");
    wait_for<OnlineMatchScreen>();
}

TEST_F(Visiting, AMatchThatEndsEntersTheHistoryAsOnline) {
    const Scratch folder;
    const std::string tuning = folder.path() / "brief.toml";
    write_file(tuning, "[match]\ncountdown_s = 0.1\ncelebration_s = 0.1\novertime_s = 1.0\n");
    net::HostOptions options{.min_players = 1};
    options.rotation = {
        {catalog::games().front(), {.named = {{"team-size", "1"}, {"minutes", "0.01"}, {"tuning", tuning}}}}};
    join_server(options);
    click("Ready up");
    const Careers& careers = client_.kept<Careers>();
    run_until([&] { return !careers.career().history.empty(); });
    EXPECT_TRUE(careers.career().history.front().online);
    EXPECT_EQ(careers.career().history.front().billing.mode, "1v1");
}

TEST_F(Visiting, ThoseWhoFindAMatchFullMayWatchItAndTakeASeatThatFallsFree) {
    join_server({.max_players = 1});
    for (const char* label : {"Leave", "Leave"}) click(label);
    run_until([&] { return room().members.empty(); });
    add_guest({{server_.value().address()}}, "Ben");
    server_.value().start();
    run_until([&] { return guests_.front().match() != nullptr; });
    guests_.front().set_loaded();

    click("Join a friend");
    enter(server_.value().address().text());
    click("Watch");
    auto& match = wait_for<OnlineMatchScreen>();
    run_until([&] { return client_.screens.captures_mouse(); });
    EXPECT_EQ(match.source().seat(), net::no_seat);

    guests_.clear();
    tap(Key::tab);
    run_until([&] {
        if (offers("Play")) visitor_.click("Play");
        return offers("Switch");
    });
    click("Resume");
    run_until([&] { return match.source().seat() != net::no_seat; });
}

}  // namespace
}  // namespace recess::app
