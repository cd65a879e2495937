#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/files/folder_listing.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

struct FileRequest {
    std::string title;
    std::string note;  ///< What is wanted, in a sentence or two.
    /// Of the files to show until the player asks for all. They must outlast the picker.
    std::span<const std::string_view> endings;
    /// If there is one, a folder is wanted, and this is the button that takes it: "Save here".
    std::string take_folder;
    std::filesystem::path start;  ///< If empty, where the last picker was left.
    /// Called once the picker has asked to be closed, so it may push a screen in its place.
    std::function<void(const std::filesystem::path&)> on_pick;
};

/// Browses the disk, since a desktop's own dialog can neither be worked by a pad nor shown in full screen.
class FilePicker final : public Panel {
public:
    FilePicker(Client& client, FileRequest request);

    bool take_file(const std::filesystem::path& file) override;

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void address_row(ui::Rect row);
    void places_row(const ui::Rect& row);
    void foot_row(ui::Rect row);
    void draw_item(const FolderItem& item, const ui::Rect& rect);
    /// Enters a folder, or picks a file.
    void open(const std::filesystem::path& path);
    void enter(const std::filesystem::path& folder);
    void pick_folder();
    void pick(const std::filesystem::path& path);

    FileRequest request_;
    std::vector<FolderItem> places_ = usual_places();
    std::filesystem::path folder_;
    std::string address_;
    FolderListing listing_;
    int selected_ = 0;
    bool all_files_ = false;
    bool just_opened_ = true;
};

}  // namespace recess::app
