#pragma once

#include <string>
#include <string_view>

#include "app/editing/work_file.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// What every editor's screen does: a sheet beside the work in 3D, a line of status over that, and the
/// keeping of the work. Going back asks about unsaved changes, and any other way out, a crash included,
/// leaves them in the gallery.
class EditorPanel : public Panel {
public:
    bool overlay() const override { return false; }
    void keep_up(float delta_s) override;

protected:
    EditorPanel(Client& client, std::string title, WorkFile file);

    virtual bool unsaved() const = 0;
    /// Something is being moved.
    virtual bool busy() const = 0;
    /// For the start of a sentence.
    virtual std::string work_name() const = 0;
    /// Under a name that says that it was not saved.
    virtual Written spare_copy() const = 0;
    /// Returns whether it did. If not, it has said why.
    virtual bool save() = 0;
    virtual void undo() = 0;
    virtual void redo() = 0;

    /// Call once a frame. The devices, or idle ones while a dialog or the name has them.
    const input::Devices& free_hands();
    /// Undoes and redoes by the keys.
    void follow_history_keys(const input::Devices& devices);
    /// Writes `work` to the file. Returns whether it could, and otherwise tells the player.
    bool write(const Written& work);
    bool saved() const;
    void keep_spare();
    /// For the destructor of the class that has the work.
    void keep_last_spare();

    void say(std::string message);
    /// What was last said, for a while, and otherwise `usual`.
    void draw_status(std::string_view usual, const ui::Colour& colour, float delta_s);

    WorkFile file_;

private:
    void back() override;
    /// Whether the keys are the name's.
    bool naming();

    input::Devices idle_;
    std::string message_;
    float message_age_s_ = 0;
    float until_spare_s_ = 0;
    bool meant_to_name_ = false;
    bool discarded_ = false;
    bool spare_failed_ = false;
};

}  // namespace recess::app
