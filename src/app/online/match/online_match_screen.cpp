#include "app/online/match/online_match_screen.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/online/lobby/room_panel.hpp"
#include "app/online/match/online_source.hpp"
#include "app/online/match/overlay.hpp"
#include "app/online/session/flow.hpp"
#include "app/profile/careers.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

/// For a host at the results.
constexpr input::Binding to_lobby_binding{"to the lobby", {input::Key::backspace, input::Pad::east}};

std::string rematch_tally(const Session& session) {
    const net::Lobby& lobby = session.lobby();
    const auto keen = std::ranges::count_if(
        lobby.members, [](const net::Member& member) { return member.ready && member.team != net::no_team; });
    if (keen == 0) return "Back to the lobby soon";
    return fmt::format("{} of {} want a rematch{}", keen, lobby.players(),
                       session.self().ready ? ", you too" : "");
}

}  // namespace

OnlineMatchScreen::OnlineMatchScreen(Client& client, std::shared_ptr<Session> session)
    : MatchScreen(client, std::make_unique<OnlineSource>(session),
                  {.file = std::exchange(session->visit().record, {})}),
      session_(std::move(session)),
      match_(session_->link().match()),
      loading_(client) {
    count_in_career(client, source());
}

OnlineMatchScreen::~OnlineMatchScreen() {
    chat_.close(client());
}

void OnlineMatchScreen::run(float delta_s) {
    if (loading_) return load(delta_s);
    const bool was_typing = hands_busy();
    MatchScreen::run(delta_s);
    draw_company(delta_s);
    if (!was_typing && !hands_busy()) read_keys();
}

void OnlineMatchScreen::keep_up(float delta_s) {
    graph_.record(session_->link().statistics(), net::now_s());
    // Here, so that no menu covers it.
    if (const std::optional<double> left_s = forfeit_in_s()) draw_forfeit_warning(client().canvas, *left_s);
    follow_session(client(), session_, match_.get(), delta_s);
}

std::optional<double> OnlineMatchScreen::forfeit_in_s() {
    const std::optional<double> minded_s = static_cast<OnlineSource&>(source()).minded_s();
    if (!minded_s || *minded_s == 0 || !session_->leaving_loses()) return std::nullopt;
    return net::seat_kept_s - *minded_s;
}

void OnlineMatchScreen::rematch() {
    if (session_->lobby().booked) return leave_session(client(), *session_);
    session_->link().set_ready(true);
}

bool OnlineMatchScreen::leaving_ends_others_game() const {
    return session_->hosting() != nullptr && session_->lobby().members.size() > 1;
}

std::string_view OnlineMatchScreen::cost_of_quitting() const {
    if (session_->leaving_loses()) return "This ranked match counts as a loss.";
    if (leaving_ends_others_game()) return "The game runs on your machine, so it ends for your guests too.";
    return MatchScreen::cost_of_quitting();
}

void OnlineMatchScreen::leave() {
    if (!leaving_ends_others_game() && !session_->leaving_loses()) return leave_session(client(), *session_);
    auto room = std::make_unique<RoomPanel>(client(), *session_);
    room->offer_to_leave();
    client().screens.push(std::move(room));
}

void OnlineMatchScreen::load(float delta_s) {
    // A view builds its scene in its first frame, which can take seconds. That waits until this screen has
    // been seen with everybody on it, and is then painted over.
    if (loading_frames_++ == session_->lobby().players()) {
        client().show(rules(), source().advance(0), WithHud::no);
        session_->link().set_loaded();
    }
    loading_->draw(*session_, delta_s);
    if (client().menu_input.back) leave();
    if (session_->self().loaded && match_->running()) loading_.reset();
}

void OnlineMatchScreen::direct(view::Frame& frame) {
    // A view offers a rematch to whoever has hands on the controls, and a booked match has none.
    if (session_->lobby().booked && source().finished()) frame.input = nullptr;
    if (source().seat() == net::no_seat && followed_seat_ != net::no_seat) {
        frame.camera = {view::CameraMode::follow, followed_seat_};
    }
}

void OnlineMatchScreen::draw_company(float delta_s) {
    ui::Canvas& canvas = client().canvas;
    draw_speakers(canvas, *session_);
    chat_.run(client(), *session_, delta_s);
    if (session_->visit().network_graph) graph_.draw(canvas);
    draw_trouble_banner(canvas, session_->link().statistics().traffic.silence_s);
}

void OnlineMatchScreen::read_keys() {
    Client& player = client();
    // A pad's keyboard is in the room's panel.
    const bool to_team = player.pressed(input::team_chat_binding);
    if (player.devices.last_used() == input::Device::pad &&
        (to_team || player.pressed(input::chat_binding))) {
        auto room = std::make_unique<RoomPanel>(player, *session_);
        room->open_to_say(to_team ? net::Audience::team : net::Audience::all);
        player.screens.push(std::move(room));
    } else if (player.pressed(input::next_binding)) {
        player.screens.push(std::make_unique<RoomPanel>(player, *session_));
    }
    if (player.pressed(input::network_graph_binding)) session_->visit().network_graph ^= true;
    if (source().seat() == net::no_seat && player.pressed(input::camera_binding)) {
        if (++followed_seat_ == std::ssize(source().roster().seats)) followed_seat_ = net::no_seat;
    }
    if (source().finished() && session_->hosting() != nullptr && to_lobby_binding.pressed(player.devices)) {
        session_->hosting()->stop();
    }
}

void OnlineMatchScreen::draw_over(const view::Frame& /*frame*/, float /*delta_s*/) {
    ui::Canvas& canvas = client().canvas;
    std::vector hints{hint_for(input::chat_binding, "Chat"), hint_for(input::next_binding, "Room")};
    if (source().finished() && session_->lobby().booked) {
        hints.push_back(
            hint_for(input::rematch_binding, session_->lobby().ranked ? "See your rating" : "Go on"));
        draw_status_bar(canvas, ui::Icon::tick, "Good game", hints);
    } else if (source().finished()) {
        if (session_->hosting() != nullptr) hints.push_back(hint_for(to_lobby_binding, "Lobby"));
        draw_status_bar(canvas, ui::Icon::replay, rematch_tally(*session_), hints);
    } else if (source().seat() == net::no_seat) {
        hints.back().label = "Take a seat";
        hints.insert(hints.begin(), hint_for(input::camera_binding, "Next player"));
        const std::string_view subject = followed_seat_ == net::no_seat
                                             ? "the match"
                                             : source().roster().seats[followed_seat_].name.view();
        draw_status_bar(canvas, ui::Icon::eye, fmt::format("Watching {}", subject), hints);
    }
}

ui::Hint OnlineMatchScreen::hint_for(const input::Binding& action, std::string_view label) {
    return {input::prompt(client().bound(action), client().devices.last_used()), label};
}

}  // namespace recess::app
