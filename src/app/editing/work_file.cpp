#include "app/editing/work_file.hpp"

#include <utility>

#include "app/files/folder_listing.hpp"
#include "core/files.hpp"

namespace recess::app {

WorkFile::WorkFile(std::filesystem::path file, std::filesystem::path gallery_folder, std::string ending)
    : file_(std::move(file)), folder_(std::move(gallery_folder)), ending_(std::move(ending)) {}

void WorkFile::save(const Written& work) {
    write(file_, work);
    drop_spare();
}

void WorkFile::keep_spare(const Written& work) {
    if (!spare_.empty() && work.text == spared_) return;
    write(spare_, work);
    spared_ = work.text;
}

void WorkFile::drop_spare() {
    if (std::error_code ignored; !spare_.empty()) std::filesystem::remove(std::exchange(spare_, {}), ignored);
}

/// An empty `file` is given a name, once that has been written.
void WorkFile::write(std::filesystem::path& file, const Written& work) const {
    const std::filesystem::path named = file.empty() ? unused_file(folder_, work.name, ending_) : file;
    write_file(named, work.text);
    file = named;
}

}  // namespace recess::app
