#pragma once

#include <string_view>
#include <vector>

#include "app/courts/editor/pieces.hpp"
#include "ui/menu/form.hpp"

namespace recess::app {

/// All that can be added to a court, each on a tile with a picture of its real model.
class PiecePalette {
public:
    struct Item {
        Piece::Kind kind = Piece::Kind::prop;
        std::string_view title;
        std::string_view prop;
        ui::Picture picture;
    };

    /// Needs a current OpenGL context.
    PiecePalette();

    /// Returns the one that was pressed, or null.
    const Item* lay_out(ui::Menu& menu, ui::Form& form, ui::Canvas& canvas) const;

private:
    std::vector<Item> items_;
};

}  // namespace recess::app
