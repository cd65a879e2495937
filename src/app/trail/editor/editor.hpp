#pragma once

#include <string>

#include "app/editing/editor_panel.hpp"
#include "app/trail/editor/draft.hpp"
#include "app/trail/editor/manuscript.hpp"
#include "app/trail/editor/workbench.hpp"
#include "app/trail/store/trails.hpp"

namespace recess::app {

/// Changes a path beside the level that it makes.
class Editor final : public EditorPanel {
public:
    Editor(Client& client, Manuscript manuscript);
    ~Editor() override;

    void run_behind(float delta_s) override { bench_.show(beside(), delta_s); }
    void keep_up(float delta_s) override;

    const Draft& draft() const { return draft_; }
    const Workbench& bench() const { return bench_; }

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

    void follow_shortcuts(const input::Devices& devices);
    void point_row(const ui::Rect& row);
    void tool_tiles(const ui::Rect& row);
    void danger_rows(ui::Form& form);

    void select(int point);
    void add();
    void remove();
    void play();
    void say_limit();

    Trails& trails_;
    Draft draft_;
    Workbench bench_;
};

}  // namespace recess::app
