#include "gfx/image/fonts.hpp"

#include <array>
#include <string_view>

#include "core/error.hpp"
#include "core/folders.hpp"

namespace recess::gfx {
namespace {

struct FontSource {
    std::string_view name;
    std::string_view package;
};

constexpr std::array<FontSource, 3> font_sources{{{"LeagueSpartan-ExtraBold", "fonts-league-spartan"},
                                                  {"Inter-SemiBold", "fonts-inter"},
                                                  {"Inter-Medium", "fonts-inter"}}};

}  // namespace

std::filesystem::path font_file(Typeface typeface) {
    namespace fs = std::filesystem;
    const FontSource& source = font_sources.at(static_cast<std::size_t>(typeface));
    const fs::path own_fonts = data_folder() / "fonts";
    for (const fs::path& folder :
         {own_fonts, fs::path("/usr/share/fonts"), fs::path("/usr/local/share/fonts")}) {
        std::error_code unreadable;
        fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                               unreadable);
        for (; !unreadable && entry != fs::end(entry); entry.increment(unreadable)) {
            const fs::path& file = entry->path();
            const bool is_font = file.extension() == ".otf" || file.extension() == ".ttf";
            if (is_font && file.stem() == source.name) return file;
        }
    }
    throw Error("the font {0} is not installed: install the package {1}, or put {0}.otf in {2}", source.name,
                source.package, own_fonts.string());
}

}  // namespace recess::gfx
