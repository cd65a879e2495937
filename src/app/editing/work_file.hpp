#pragma once

#include <filesystem>
#include <string>

namespace recess::app {

/// A piece of work as its file holds it.
struct Written {
    std::string name;  ///< What a new file is called after.
    std::string text;
};

/// Saves an editor's work, and keeps a spare copy in its gallery while there are changes to lose.
class WorkFile {
public:
    /// With no `file`, the work becomes a new one in the gallery. `ending` is like ".json".
    WorkFile(std::filesystem::path file, std::filesystem::path gallery_folder, std::string ending);

    // These throw an Error if they cannot write.
    void save(const Written& work);
    void keep_spare(const Written& work);
    void drop_spare();

    /// Empty until there is one.
    const std::filesystem::path& file() const { return file_; }
    const std::filesystem::path& spare() const { return spare_; }

private:
    void write(std::filesystem::path& file, const Written& work) const;

    std::filesystem::path file_;
    std::filesystem::path folder_;
    std::string ending_;
    std::filesystem::path spare_;
    std::string spared_;
};

}  // namespace recess::app
