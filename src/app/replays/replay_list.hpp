#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/panels/panel.hpp"
#include "app/replays/library.hpp"

namespace recess::app {

/// The player's replays, to search, watch, star, rename and delete.
class ReplayList final : public Panel {
public:
    explicit ReplayList(Client& client, Library library = {});

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override;

    void search_row(ui::Rect row);
    void rename_row(ui::Rect row);
    void actions(const ui::Rect& column);
    bool action(const ui::Rect& rect, std::string_view label, ui::Icon icon, bool primary = false);
    void watch(bool highlights);
    void ask_to_delete();

    /// Runs something that may fail, and tells the player if it does.
    void attempt(const std::function<void()>& deed);
    void reload();
    void filter();
    LibraryEntry& chosen() { return entries_[shown_[static_cast<std::size_t>(selected_)]]; }

    Library library_;
    std::vector<LibraryEntry> entries_;
    std::vector<std::size_t> shown_;  ///< The entries that pass the search.
    int selected_ = 0;                ///< Of those.
    std::string search_;
    bool starred_only_ = false;
    std::optional<std::string> new_name_;  ///< While the chosen one is being renamed.
};

}  // namespace recess::app
