#pragma once

#include <memory>
#include <optional>

#include "app/online/match/loading_view.hpp"
#include "app/online/match/match_chat.hpp"
#include "app/online/match/network_graph.hpp"
#include "app/screens/match_screen.hpp"
#include "ui/prompts.hpp"

namespace recess::app {

/// A session's present match, from loading to the results.
class OnlineMatchScreen final : public MatchScreen {
public:
    OnlineMatchScreen(Client& client, std::shared_ptr<Session> session);
    ~OnlineMatchScreen() override;

    void run(float delta_s) override;
    void keep_up(float delta_s) override;
    bool captures_mouse() const override { return !loading_ && MatchScreen::captures_mouse(); }
    const ui::Menu* active_menu() const override { return chat_.field(); }

    /// Asks for one. It comes when all the players have.
    void rematch() override;
    void leave() override;
    std::string_view cost_of_quitting() const override;
    /// While a bot plays for them in a ranked match: how soon that will count as leaving.
    std::optional<double> forfeit_in_s();

private:
    bool leaving_ends_others_game() const;
    void load(float delta_s);
    void direct(view::Frame& frame) override;
    void draw_over(const view::Frame& frame, float delta_s) override;
    bool hands_busy() const override { return chat_.field() != nullptr; }
    void read_keys();
    /// Over replays too, which may start in the middle of a sentence.
    void draw_company(float delta_s);
    ui::Hint hint_for(const input::Binding& action, std::string_view label);

    std::shared_ptr<Session> session_;
    std::shared_ptr<net::OnlineMatch> match_;
    std::optional<LoadingView> loading_;
    int loading_frames_ = 0;
    MatchChat chat_;
    NetworkGraph graph_;
    int followed_seat_ = net::no_seat;  ///< By a spectator.
};

}  // namespace recess::app
