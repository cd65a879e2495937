#include "app/courts/own_courts.hpp"

#include <memory>
#include <utility>

#include "app/courts/plan.hpp"
#include "app/online/marks.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {
namespace {

class CourtPicker final : public Panel {
public:
    CourtPicker(Client& client, const std::string& map, std::function<void(std::string)> on_pick)
        : Panel(client, "COURT"), courts_(client.kept<Courts>()), on_pick_(std::move(on_pick)) {
        courts_.reload();
        for (const ShelvedCourt& one : courts_.all()) {
            if (one.map() == map) courts_.choose(one.file);
        }
    }

private:
    void lay_out(ui::Rect body, float /*delta_s*/) override {
        const ui::Rect foot = ui::cut_bottom(body, 64);
        const std::span all = courts_.all();
        int selected = courts_.chosen_place();
        bool pressed = menu_.list(
            body, static_cast<int>(all.size()), court_row_height, selected,
            [&](int row, const ui::Rect& rect) { draw_court_row(client_.canvas, rect, all[row]); });
        pressed |= menu_.button(foot, {.label = "Use this court", .icon = ui::Icon::tick, .primary = true});
        const ShelvedCourt& one = all[selected];
        courts_.choose(one.file);
        if (!pressed) return;
        if (!one.problem.empty()) return client_.notify(as_sentence(one.problem));
        on_pick_(one.map());
        back();
    }

    Courts& courts_;
    std::function<void(std::string)> on_pick_;
};

std::vector<OwnLevels::Level> list_own_courts(Client& client) {
    std::vector<OwnLevels::Level> levels;
    for (const ShelvedCourt& one : client.kept<Courts>().all()) {
        if (!one.shipped && one.problem.empty()) levels.push_back({one.map(), one.name});
    }
    return levels;
}

void browse_courts(Client& client, const std::string& map, std::function<void(std::string)> on_pick) {
    client.screens.push(std::make_unique<CourtPicker>(client, map, std::move(on_pick)));
}

}  // namespace

const OwnLevels own_courts{"Browse your courts", list_own_courts, browse_courts};

}  // namespace recess::app
