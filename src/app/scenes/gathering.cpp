#include "app/scenes/gathering.hpp"

#include <algorithm>
#include <chrono>
#include <thread>

#include "audio/stock.hpp"
#include "catalog/catalog.hpp"
#include "core/error.hpp"
#include "gfx/people/stock.hpp"
#include "net/time.hpp"

namespace recess::app {

Gathering::Gathering(Client& client, Role role) {
    const net::HostOptions options{.name = role == Role::host ? "Dex's game" : "After school",
                                   .rotation = {{catalog::games().front(), {.seed = 1}}},
                                   .bind = net::Address::loopback(0)};
    Visit visit{.name = "Dex", .spectate = role == Role::spectator};
    if (role == Role::host) {
        session_ = std::make_shared<Session>(client, HostPlan{options}, visit);
    } else {
        visit.destination = {{server_.emplace(net::Identity::generate(), options).address()}};
        session_ = std::make_shared<Session>(client, visit);
    }
    run_until([&] { return session_->link().self() != nullptr; });
    for (const int look : {3, 2, 1, 4, 6}) add_guest({{session_->link().address()}}, look, look == 6);

    for (const int guest : {0, 1, 3}) guests_[guest]->set_ready(true);
    guests_[0]->say("Who wants to get dunked on?", net::Audience::all);
    guests_[1]->say("Big words from last week's runner-up", net::Audience::all);
    run_until([&] {
        return std::ranges::count(session_->lobby().members, true, &net::Member::ready) == 3 &&
               std::ranges::count_if(session_->chat(), &net::ChatLine::speaker) == 2;
    });
}

void Gathering::keep_up(float delta_s) {
    static const audio::Samples shout = audio::stock::hey();
    if (server_ && !server_cut_off_) server_->update(net::now_s());
    for (const auto& guest : guests_) guest->update(net::now_s());
    if (guests_.size() < 2) return;
    const auto samples = std::min(static_cast<std::size_t>(audio::to_samples(delta_s)), shout.size());
    for (const voice::Bytes& packet : chatter_.feed(std::span(shout).first(samples), true)) {
        guests_[1]->send_voice(packet, net::Audience::all);
    }
}

void Gathering::start_match() {
    if (server_) {
        server_->start();
    } else {
        session_->hosting()->start();
    }
    run_until([&] {
        return session_->link().match() &&
               std::ranges::all_of(guests_, [](const auto& guest) { return !!guest->match(); });
    });
    guests_[1]->set_loaded();
}

void Gathering::finish_loading() {
    for (const auto& guest : guests_) guest->set_loaded();
}

void Gathering::run_until(const std::function<bool()>& step) {
    constexpr double patience_s = 120;
    constexpr std::chrono::milliseconds pause{10};
    constexpr float pause_s = std::chrono::duration<float>(pause).count();
    for (const double deadline_s = net::now_s() + patience_s; !step(); std::this_thread::sleep_for(pause)) {
        if (const auto ending = session_->ending())
            throw Error("the scene's room closed: {}", ending->message);
        if (net::now_s() > deadline_s) throw Error("the scene's players could not meet over loopback");
        keep_up(pause_s);
        session_->update(pause_s);
    }
}

void Gathering::add_guest(const net::Destination& destination, int look, bool spectate) {
    const net::JoinOptions options{
        .name = std::string(gfx::stock_name(look)), .look = look, .spectate = spectate};
    guests_.push_back(
        std::make_unique<net::Client>(catalog::games(), net::Identity::generate(), destination, options));
    run_until([&] { return guests_.back()->self() != nullptr; });
}

}  // namespace recess::app
