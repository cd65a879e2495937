#include "app/screens/main_menu.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/client/presentations.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/screens/decor.hpp"
#include "app/screens/settings_menu.hpp"
#include "catalog/catalog.hpp"
#include "ui/menu/menu_sounds.hpp"

namespace recess::app {
namespace {

constexpr std::array<std::string_view, 3> skill_captions{"Rookie", "Pro", "Legend"};

LiveMatch match_under_way(const Rules& rules, std::uint32_t seed) {
    constexpr float head_start_s = 6;
    LiveMatch live(rules, {.seed = seed});
    live.skip(head_start_s);
    return live;
}

int default_choice(const Rules& rules, const view::MenuChoice& choice) {
    const auto option = std::ranges::find(rules.info().options, choice.option, &OptionInfo::name);
    return static_cast<int>(std::ranges::find(choice.values, option->default_value) - choice.values.begin());
}

}  // namespace

MainMenu::MainMenu(Client& client, std::uint32_t backdrop_seed)
    : client_(client),
      rules_(*catalog::games().front()),
      presentation_(presentation_of(rules_)),
      backdrop_(match_under_way(rules_, backdrop_seed)) {
    for (const view::MenuChoice& choice : presentation_.choices)
        chosen_.push_back(default_choice(rules_, choice));
}

void MainMenu::run(float delta_s) {
    run_behind(delta_s);
    age_s_ += delta_s;
    SideMenu side(client_.canvas, age_s_);
    side.logo("The bell has rung. Go and play.");
    menu_.begin(client_.canvas, client_.menu_input, delta_s);

    const std::string label = fmt::format("Play {}", rules_.info().title);
    if (menu_.button(side.row(112), {label, presentation_.blurb, ui::Icon::play, true})) {
        client_.screens.reset(std::make_unique<BotMatchScreen>(client_, rules_, chosen_options()));
    }
    side.gap();
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
        menu_.chooser(side.row(), presentation_.choices[i].label, presentation_.choices[i].captions,
                      chosen_[i]);
    }
    menu_.chooser(side.row(), "Bots", skill_captions, skill_);
    side.gap();
    const auto [settings, quit] = side.pair();
    if (menu_.button(settings, {"Settings"})) client_.screens.push(std::make_unique<SettingsMenu>(client_));
    if (menu_.button(quit, {"Quit"})) client_.quit();

    ui::play_cue(client_.mixer, menu_.end());
    side.hints(client_.menu_input.device, {});
}

void MainMenu::run_behind(float delta_s) {
    if (backdrop_.match().finished()) backdrop_ = match_under_way(rules_, fresh_seed());
    view::Frame frame = backdrop_.advance(delta_s);
    frame.camera.mode = view::CameraMode::backdrop;
    client_.show(rules_, frame, WithHud::no);
}

MatchOptions MainMenu::chosen_options() const {
    MatchOptions options{.seed = fresh_seed(), .skills = {static_cast<Skill>(skill_)}};
    for (std::size_t i = 0; i < chosen_.size(); ++i) {
        const view::MenuChoice& choice = presentation_.choices[i];
        options.named.emplace(choice.option, choice.values[chosen_[i]]);
    }
    return options;
}

}  // namespace recess::app
