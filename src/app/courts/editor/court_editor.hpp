#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "app/courts/courts.hpp"
#include "app/courts/editor/court_bench.hpp"
#include "app/editing/editor_panel.hpp"

namespace recess::app {

/// What the editor opens.
struct CourtDesign {
    hoops::Court court;
    std::filesystem::path file;  ///< Where it is saved. If empty, it becomes a new court in the gallery.
};

CourtDesign new_design(const Courts& courts);
/// Of a court that can be read. A copy has another name, and no file yet.
CourtDesign design_of(const Courts& courts, const ShelvedCourt& one, bool as_copy);

/// Changes a court while it is seen in 3D. One that has a fault is shown with it, and neither saved nor
/// played.
class CourtEditor final : public EditorPanel {
public:
    enum class Tab : std::uint8_t { court, world, add, piece };

    CourtEditor(Client& client, const CourtDesign& design);
    ~CourtEditor() override;

    void run_behind(float delta_s) override { bench_.stage.show(draft_.court(), false, beside(), delta_s); }
    void keep_up(float delta_s) override;

    void turn_to(Tab tab) { tab_ = tab; }
    CourtDraft& draft() { return draft_; }
    const gfx::Camera& camera() const { return bench_.stage.camera(); }

private:
    void run_under_sheet(float delta_s) override;
    void lay_out(ui::Rect body, float delta_s) override;
    bool unsaved() const override { return draft_.unsaved(); }
    bool busy() const override { return bench_.busy(); }
    std::string work_name() const override;
    Written spare_copy() const override;
    bool save() override;
    void undo() override { draft_.undo(); }
    void redo() override { draft_.redo(); }

    bool arranging() const { return tab_ >= Tab::add; }
    void follow_shortcuts(const input::Devices& devices);
    void show(float delta_s);
    void court_page(ui::Form& form);
    void add_page(ui::Form& form);
    void piece_page(ui::Form& form);
    void foot_row(ui::Rect row);
    /// Says why a change to a piece was refused, or else looks at the piece.
    void report(const std::string& refusal);
    /// Whether the court has a fault, which it then gives as the reason why it is `not_done`.
    bool refuse(std::string_view not_done);
    void play();

    Courts& courts_;
    CourtDraft draft_;
    CourtBench bench_;
    Tab tab_ = Tab::court;
    Vec2 framed_size_{};     ///< Of the cage, when the camera last took it all in.
    bool watching_ = false;  ///< Bots play on it meanwhile.
};

}  // namespace recess::app
