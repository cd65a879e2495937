#pragma once

#include <memory>
#include <optional>
#include <string>

namespace recess::ui {

struct SystemFont {
    std::string file;
    int index = 0;  ///< Of the face within the file.

    auto operator<=>(const SystemFont&) const = default;
};

/// The outline fonts that the system has, as Fontconfig ranks them for bold text without serifs.
class SystemFonts {
public:
    SystemFonts();
    ~SystemFonts();

    /// The best that has `character`, if any does.
    std::optional<SystemFont> find(char32_t character) const;

private:
    struct Ranking;
    std::unique_ptr<Ranking> ranking_;
};

}  // namespace recess::ui
