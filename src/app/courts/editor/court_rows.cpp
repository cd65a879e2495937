#include "app/courts/editor/court_rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

namespace recess::app {
namespace {

/// A slider. The arrows move it by a twentieth.
struct Dial {
    std::string_view label;
    float least = 0;
    float most = 1;
    float steps_per_unit = 1;
    std::string_view unit;
    float shown_times = 1;
};

/// Rows over a copy of the draft's court, which `finish` makes a step of.
class CourtPage {
public:
    CourtPage(ui::Menu& menu, ui::Form& form, CourtDraft& draft)
        : court(draft.court()), menu_(menu), form_(form), draft_(draft) {}

    bool slide(const Dial& dial, float& value) {
        float share = ramp(dial.least, dial.most, value);
        const std::string reading = fmt::format("{:g}{}", rounded(value * dial.shown_times, 100), dial.unit);
        if (!menu_.slider(form_.row(editor_row_height), dial.label, share, reading)) return false;
        const float before = value;
        value = rounded(mix(dial.least, dial.most, share), dial.steps_per_unit);
        worked_ = dial.label;
        return value != before;
    }

    template <class Choice>
    bool choose(std::string_view label, std::span<const std::string_view> captions, Choice& value) {
        int chosen = static_cast<int>(value);
        if (!menu_.chooser(form_.row(editor_row_height), label, captions, chosen)) return false;
        value = static_cast<Choice>(chosen);
        return true;
    }

    void note(std::string_view text) { form_.note(text); }
    void finish() { draft_.change(court, worked_); }

    hoops::Court court;

private:
    ui::Menu& menu_;
    ui::Form& form_;
    CourtDraft& draft_;
    std::string_view worked_;
};

void wind_rows(CourtPage& page) {
    constexpr float usual_air = 1.2F;  // kg/m³.
    hoops::Court& court = page.court;
    hoops::Wind wind = court.winds.empty() ? hoops::Wind{.toward = 90, .veer = 27} : court.winds.front();
    bool changed = page.slide({"Wind", 0, 10, 2, " m/s"}, wind.max_speed);
    if (changed) wind.min_speed = wind.max_speed / 2;
    if (wind.max_speed > 0) {
        changed |= page.slide({"It blows to", -180, 180, 1, "°"}, wind.toward);
        changed |= page.slide({"It veers by", 0, 180, 1, "°"}, wind.veer);
    }
    if (!changed) return;
    court.winds.resize(wind.max_speed > 0 ? std::max<std::size_t>(court.winds.size(), 1) : 0);
    if (court.winds.empty()) return;
    court.winds.front() = wind;
    if (court.air_density == 0) court.air_density = usual_air;
}

void beat_rows(CourtPage& page, std::string_view every, hoops::Beat& beat) {
    page.slide({"First at", 1, 11, 2, " s"}, beat.first_s);
    page.slide({every, 2, 22, 2, " s"}, beat.every_s);
}

void hoop_rows(CourtPage& page, hoops::PlacedHoop& hoop) {
    page.slide({"It slides", 0, 5, 4, " m"}, hoop.travel);
    if (hoop.travel > 0) page.slide({"A trip takes", 3, 23, 2, " s"}, hoop.period_s);
    page.note("Move a hoop along its end. The three-point line stays where it is.");
}

void trampoline_rows(CourtPage& page, hoops::Trampoline& trampoline) {
    page.slide({"Radius", 0.5F, 2.5F, 20, " m", 2}, trampoline.radius);
    page.slide({"Spring", 4, 14, 2, " m/s"}, trampoline.speed);
    page.note("It throws whoever steps on it, and the ball too.");
}

void trapdoor_rows(CourtPage& page, hoops::Trapdoor& trapdoor) {
    page.slide({"Size", 1.2F, 5.2F, 10, " m"}, trapdoor.size);
    beat_rows(page, "Opens every", trapdoor.opens);
    page.slide({"Open for", 0.5F, 10.5F, 2, " s"}, trapdoor.open_s);
}

void cannon_rows(CourtPage& page, hoops::Cannon& cannon) {
    beat_rows(page, "Fires every", cannon.fires);
    page.slide({"Shell's flight", 0.6F, 2.6F, 10, " s"}, cannon.flight_s);
    page.slide({"Blast", 0.5F, 2.5F, 10, " m", 2}, cannon.blast_radius);
}

void prop_rows(CourtPage& page, hoops::PlacedProp& prop) {
    page.slide({"Turn", -180, 180, 1, "°"}, prop.turn);
    page.slide({"Size", 0.5F, 2.5F, 20, "%", 100}, prop.scale);
    page.slide({"Lift", 0, 5, 20, " m"}, prop.position.y);
    page.note("A prop is for looks: players and the ball pass through it.");
}

}  // namespace

void shape_rows(ui::Menu& menu, ui::Form& form, CourtDraft& draft) {
    constexpr std::array<std::string_view, 3> hoop_counts{"One", "Two", "None"};
    CourtPage page(menu, form, draft);
    hoops::Court& court = page.court;
    hoops::Lines lines = court.lines;
    bool resized = page.slide({"Length", 16, 56, 1, " m"}, lines.length);
    resized |= page.slide({"Width", 10, 30, 2, " m"}, lines.width);
    if (resized) resize_court(court, lines.length, lines.width);
    page.slide({"Fence", 2, 12, 10, " m"}, court.cage.height);

    // Only a file can have none.
    std::size_t count = court.hoops.empty() ? 2 : court.hoops.size() - 1;
    if (page.choose("Hoops", std::span(hoop_counts).first(court.hoops.empty() ? 3 : 2), count))
        court.hoops.resize(count + 1);
    hoops::BasketShape& basket = court.basket;
    const float board_below = basket.ring_height - basket.board_bottom;
    if (page.slide({"Ring's height", 2.5F, 4.5F, 20, " m"}, basket.ring_height))
        basket.board_bottom = std::clamp(rounded(basket.ring_height - board_below, 100), 2.2F, 5.0F);
    page.slide({"Ring's width", 0.22F, 0.52F, 200, " cm", 200}, basket.ring_radius);
    page.finish();
}

void world_rows(ui::Menu& menu, ui::Form& form, CourtDraft& draft) {
    constexpr float earth = 9.81F;  // m/s².
    constexpr std::array<std::string_view, 3> sceneries{"Park", "Rooftop", "Moon"};
    constexpr std::array<std::string_view, 6> hours{"Usual",     "Morning", "Noon",
                                                    "Afternoon", "Sunset",  "Night"};
    CourtPage page(menu, form, draft);
    page.choose("Scenery", sceneries, page.court.scenery);
    page.choose("Light", hours, page.court.light);
    page.slide({"Gravity", 0.2F * earth, 1.2F * earth, 100, " g", 1 / earth}, page.court.gravity);
    wind_rows(page);
    page.note("Wind pushes only the ball, and is drawn afresh for each play.");
    page.finish();
}

void piece_rows(ui::Menu& menu, ui::Form& form, CourtDraft& draft) {
    CourtPage page(menu, form, draft);
    const std::size_t i = draft.selected().index;
    switch (draft.selected().kind) {
        case Piece::Kind::hoop: hoop_rows(page, page.court.hoops[i]); break;
        case Piece::Kind::trampoline: trampoline_rows(page, page.court.trampolines[i]); break;
        case Piece::Kind::trapdoor: trapdoor_rows(page, page.court.trapdoors[i]); break;
        case Piece::Kind::cannon: cannon_rows(page, page.court.cannons[i]); break;
        case Piece::Kind::prop: prop_rows(page, page.court.props[i]); break;
        default:
            page.note(
                "Each player has a mark for the toss, one for when their team brings the ball up, and one "
                "for when it defends. The other team's marks follow these.");
    }
    page.finish();
}

}  // namespace recess::app
