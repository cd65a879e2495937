#include "app/panels/pad_keyboard.hpp"

#include <array>

#include "ui/utf8.hpp"

namespace recess::app {
namespace {

constexpr std::size_t keys_across = 11;
constexpr std::size_t key_rows = 4;

/// Each has a character for every key, row after row.
struct Alphabet {
    std::string_view small;
    std::string_view capital;
};

constexpr std::array<std::string_view, 4> alphabet_names{"ABC", "ÀÉÑ", "ΑΒΓ", "АБВ"};
constexpr std::array<Alphabet, 4> alphabets{{
    {"1234567890-"
     "qwertyuiop_"
     "asdfghjkl:/"
     "zxcvbnm,.?!",
     "@#$%&*+=()~"
     "QWERTYUIOP\""
     "ASDFGHJKL;'"
     "ZXCVBNM[]<>"},
    {"àáâãäåąæçćč"
     "èéêëęěğìíîï"
     "łñńòóôõöőøř"
     "śşšùúûüýźżž",
     "ÀÁÂÃÄÅĄÆÇĆČ"
     "ÈÉÊËĘĚĞÌÍÎÏ"
     "ŁÑŃÒÓÔÕÖŐØŘ"
     "ŚŞŠÙÚÛÜÝŹŻŽ"},
    {"1234567890-"
     "αβγδεζηθικλ"
     "μνξοπρσςτυφ"
     "χψωάέήίόύώ.",
     "1234567890-"
     "ΑΒΓΔΕΖΗΘΙΚΛ"
     "ΜΝΞΟΠΡΣΣΤΥΦ"
     "ΧΨΩΆΈΉΊΌΎΏ."},
    {"абвгдеёжзий"
     "клмнопрстуф"
     "хцчшщъыьэюя"
     "ґєіїўђјљњћџ",
     "АБВГДЕЁЖЗИЙ"
     "КЛМНОПРСТУФ"
     "ХЦЧШЩЪЫЬЭЮЯ"
     "ҐЄІЇЎЂЈЉЊЋЏ"},
}};

class PadKeyboard final : public Dialog {
public:
    PadKeyboard(const ui::Menu& form, input::MenuInput& typed) : form_(form), typed_(typed) {}

private:
    static constexpr float key_height = 46;

    Vec2 size(ui::Canvas& /*canvas*/) const override {
        return {660, (key_rows + 3) * (key_height + ui::gap) + 24};
    }

    bool lay_out(Client& client, ui::Rect body) override {
        draw_text_so_far(client.canvas, ui::cut_top(body, key_height));
        const ui::Rect shelf = ui::cut_top(body, key_height);
        for (std::size_t row = 0, at = 0; row < key_rows; ++row)
            at = lay_out_keys(ui::cut_top(body, key_height), at);

        const auto shortcut = [&](input::Pad button) { return client.devices.pressed(button); };
        const auto [shift, space, erase, done] = ui::columns<4>(ui::cut_top(body, key_height));
        if (menu_.button(shift, {capitals_ ? "Small" : "Capitals"}) || shortcut(input::Pad::left_trigger))
            capitals_ = !capitals_;
        if (menu_.button(space, {"Space"}) || shortcut(input::Pad::north)) typed_.text = " ";
        typed_.erase = client.menu_input.erase;
        if (menu_.button(erase, {"Erase"}) || shortcut(input::Pad::west)) ++typed_.erase;
        typed_.confirm =
            menu_.button(done, {.label = "Done", .primary = true}) || shortcut(input::Pad::start);
        typed_.text += client.menu_input.text;
        menu_.tabs(shelf, alphabet_names, alphabet_);

        const std::array<ui::Hint, 4> hints{{{input::prompt(input::Pad::left_trigger), "Capitals"},
                                             {input::prompt(input::Pad::north), "Space"},
                                             {input::prompt(input::Pad::west), "Erase"},
                                             {input::prompt(input::Pad::start), "Done"}}};
        ui::draw_hints(client.canvas, hints, body.at(0.5F, 0.75F), ui::Align::centre);
        return !typed_.confirm && form_.typing();
    }

    /// Those that start `at` that byte of the alphabet. Returns where the next row starts.
    std::size_t lay_out_keys(const ui::Rect& row, std::size_t at) {
        const std::string_view keys =
            capitals_ ? alphabets.at(alphabet_).capital : alphabets.at(alphabet_).small;
        for (std::size_t key = 0; key < keys_across; ++key) {
            const std::string_view character = keys.substr(at, ui::character_after(keys, at) - at);
            if (menu_.key(ui::column(row, key, keys_across), character)) typed_.text = character;
            at += character.size();
        }
        return at;
    }

    /// Its end, if it is long.
    void draw_text_so_far(ui::Canvas& canvas, const ui::Rect& box) const {
        constexpr ui::TextStyle style{.font = ui::Font::strong, .size = 21};
        const std::string text = form_.entries().at(form_.focused()).text;
        const ui::Rect inside = box.grown(-8);
        const float width = canvas.measure(text, style);
        const Vec2 start = inside.from_left(std::min(8.0F, inside.width - width - 8));
        canvas.box(box, 14, ui::theme::ink);
        const ui::Canvas::Clip clip(canvas, inside);
        canvas.text(text, start, style);
        canvas.box(ui::Rect::around(start + Vec2{width + 2, 0}, {2, 24}), 0, ui::theme::gold);
    }

    const ui::Menu& form_;
    input::MenuInput& typed_;
    int alphabet_ = 0;
    bool capitals_ = false;
};

}  // namespace

std::unique_ptr<Dialog> make_pad_keyboard(const ui::Menu& form, input::MenuInput& typed) {
    return std::make_unique<PadKeyboard>(form, typed);
}

}  // namespace recess::app
