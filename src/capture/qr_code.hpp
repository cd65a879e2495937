#pragma once

#include <string>
#include <vector>

namespace recess::capture {

class QrCode {
public:
    /// The light border that scanners need, in modules.
    static constexpr int margin = 4;

    explicit QrCode(const std::string& text);

    /// In modules, with the margins.
    int side() const { return side_; }
    bool dark(int column, int row) const;

    /// Two rows of modules to a line, in black on white whatever the terminal's own colours. Without `colour`
    /// it has no escape codes, and suits light text on a dark ground.
    std::string for_terminal(bool colour) const;

private:
    int side_ = 0;
    std::vector<bool> dark_;
};

}  // namespace recess::capture
