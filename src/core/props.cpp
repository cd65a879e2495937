#include "core/props.hpp"

#include <algorithm>
#include <array>
#include <system_error>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"

namespace recess {

bool is_plain_file_name(std::string_view name) {
    const auto allowed = [](char letter) {
        const bool beyond_ascii = static_cast<unsigned char>(letter) >= 0x80;
        return beyond_ascii || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
               (letter >= '0' && letter <= '9') ||
               std::string_view("-_.() ").find(letter) != std::string_view::npos;
    };
    return !name.empty() && name.front() != '.' && std::ranges::all_of(name, allowed);
}

std::filesystem::path find_prop(std::string_view name) {
    const std::array folders{user_data_folder() / "props", data_folder() / "props"};
    if (!is_plain_file_name(name)) {
        throw Error("the prop \"{}\" must be a file's name with no folder; put the file in {}",
                    printable(name), folders[0].string());
    }
    for (const std::filesystem::path& folder : folders) {
        std::error_code unreadable;
        if (std::filesystem::is_regular_file(folder / name, unreadable)) return folder / name;
    }
    throw Error("there is no prop \"{}\"; put it in {}", printable(name), folders[0].string());
}

}  // namespace recess
