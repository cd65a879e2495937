#include "app/courts/court_scenes.hpp"

#include <memory>

#include "app/courts/court_gallery.hpp"
#include "app/courts/editor/court_editor.hpp"
#include "app/courts/own_courts.hpp"
#include "app/front/front.hpp"
#include "app/front/play_panel.hpp"
#include "core/files.hpp"
#include "games/hoops/rules/court_file.hpp"

namespace recess::app {
namespace {

hoops::Court sample_fairground(const Courts& courts) {
    hoops::Court court = new_design(courts).court;
    court.name = "Fairground";
    court.light = hoops::Daylight::sunset;
    court.trampolines = {{{4, 7.5F}, 1.1F}, {{-4, -7.5F}, 1.1F}, {{-4, 7.5F}, 1.1F}, {{4, -7.5F}, 1.1F}};
    court.trapdoors = {{{0, 5.5F}, 2.2F}, {{0, -5.5F}, 2.2F}};
    court.cannons = {{{7.5F, 0}}, {{-7.5F, 0}}};
    court.props = {{"blossom", {-8, 0, 12}},
                   {"blossom", {-8, 0, -12}},
                   {"cart", {-8.25F, 0, 6}, 90},
                   {"sofa", {-8.5F, 0, -6}, 90},
                   {"boom-box", {-8.5F, 0, -3.75F}, 90}};
    return court;
}

hoops::Court sample_lunch_break(const Courts& courts) {
    hoops::Court court = new_design(courts).court;
    court.name = "Lunch break";
    court.scenery = hoops::Scenery::rooftop;
    court.light = hoops::Daylight::noon;
    resize_court(court, 20, 13);
    court.hoops = {{.travel = 2.5F}};
    court.winds = {{.toward = 90, .veer = 27, .min_speed = 3, .max_speed = 6}};
    court.props = {{"cat", {-7, 0, 4}, 90}, {"cone", {3, 0, -8}}, {"cone", {-3, 0, -8}}};
    return court;
}

Courts& staged_courts(Client& client) {
    Courts& courts = client.kept<Courts>();
    for (const hoops::Court& court : {sample_lunch_break(courts), sample_fairground(courts)}) {
        const std::filesystem::path file =
            courts.folder() / std::string(court.name.view()).append(court_ending);
        write_file(file, hoops::court_text(court));
        courts.choose(file);
    }
    courts.reload();
    return courts;
}

CourtEditor& stage_court_editor(Client& client, const hoops::Court& court, CourtEditor::Tab tab) {
    auto editor = std::make_unique<CourtEditor>(client, CourtDesign{court});
    CourtEditor& staged = *editor;
    staged.turn_to(tab);
    client.screens.reset(std::move(editor));
    return staged;
}

void stage_court_gallery(Client& client) {
    staged_courts(client);
    client.screens.reset(std::make_unique<CourtGallery>(client));
}

void stage_court_picker(Client& client) {
    const std::string map = staged_courts(client).chosen().map();
    show_at_corner(client, view::Corner::court, std::make_unique<PlayPanel>(client, &hoops_rules()));
    own_courts.browse(client, map, [](const std::string& /*map*/) {});
}

void stage_new_court(Client& client) {
    stage_court_editor(client, new_design(client.kept<Courts>()).court, CourtEditor::Tab::court);
}

void stage_court_world(Client& client) {
    stage_court_editor(client, sample_lunch_break(client.kept<Courts>()), CourtEditor::Tab::world);
}

void stage_court_palette(Client& client) {
    stage_court_editor(client, sample_fairground(client.kept<Courts>()), CourtEditor::Tab::add)
        .draft()
        .select({Piece::Kind::trampoline, 0});
}

void stage_court_fault(Client& client) {
    hoops::Court court = sample_fairground(client.kept<Courts>());
    court.light = hoops::Daylight::night;
    court.cannons[0].position = {4.25F, -4.25F};
    stage_court_editor(client, court, CourtEditor::Tab::piece).draft().select({Piece::Kind::cannon, 0});
}

}  // namespace

std::vector<ScreenScene> court_screen_scenes() {
    return {{"courts", stage_court_gallery},
            {"courts-picker", stage_court_picker},
            {"courts-editor", stage_court_palette},
            {"courts-editor-new", stage_new_court},
            {"courts-editor-world", stage_court_world},
            {"courts-editor-fault", stage_court_fault}};
}

}  // namespace recess::app
