#include "app/trail/edit_command.hpp"

#include <memory>
#include <utility>

#include "app/trail/editor/editor.hpp"

namespace recess::app {

void edit_trail(const std::filesystem::path& file, const DisplayOptions& display) {
    // A bad file should not flash a window first.
    Manuscript manuscript = file.empty() ? Manuscript{} : read_manuscript(file);
    Client client(display, Purpose::play);
    if (file.empty()) manuscript = new_manuscript(client.kept<Trails>().shelf);
    client.screens.reset(std::make_unique<Editor>(client, std::move(manuscript)));
    client.run();
}

}  // namespace recess::app
