#include "app/panels/dialog.hpp"

#include <utility>

#include "ui/ease.hpp"
#include "ui/menu/menu_sounds.hpp"
#include "ui/panel.hpp"

namespace recess::app {
namespace {

class QuestionDialog final : public Dialog {
public:
    explicit QuestionDialog(Question question) : question_(std::move(question)) {}

private:
    static constexpr float width = 440;
    static constexpr ui::TextStyle detail_style{
        .size = 16, .colour = ui::theme::muted, .align = ui::Align::centre, .max_width = width};

    Vec2 size(ui::Canvas& canvas) const override {
        return {width,
                2 * ui::row_height + 3 * ui::gap + canvas.paragraph_height(question_.detail, detail_style)};
    }

    bool lay_out(Client& client, ui::Rect body) override {
        client.canvas.text(
            question_.title, ui::cut_top(body).centre(),
            {.font = ui::Font::heading, .size = 30, .align = ui::Align::centre, .max_width = width});
        client.canvas.paragraph(question_.detail, body.at(0.5F, 0), detail_style);
        const ui::Rect row = ui::cut_bottom(body);
        const std::size_t answers = question_.otherwise.empty() ? 2 : 3;
        const bool cancelled = menu_.button(ui::column(row, 0, answers), {"Cancel"});
        const bool declined =
            answers == 3 && menu_.button(ui::column(row, 1, answers), {question_.otherwise});
        const bool agreed =
            menu_.button(ui::column(row, answers - 1, answers), {.label = question_.yes, .primary = true});
        if (declined) question_.on_otherwise();
        if (agreed) question_.on_yes();
        return !cancelled && !declined && !agreed;
    }

    Question question_;
};

}  // namespace

bool Dialog::run(Client& client, float delta_s) {
    constexpr float fade_s = 0.15F;
    constexpr float padding = 28;
    age_s_ += delta_s;
    ui::Canvas& canvas = client.canvas;
    const ui::Canvas::Layer fade(canvas, {.opacity = ui::ease_out(age_s_ / fade_s)});
    canvas.box(canvas.bounds().grown(2), 0, ui::faded(ui::theme::ink, 0.6F));
    const ui::Rect body = ui::Rect::around(canvas.bounds().centre(), size(canvas));
    ui::draw_panel(canvas, body.grown(padding));

    menu_.begin(canvas, client.menu_input, delta_s);
    const bool open = lay_out(client, body) && !client.menu_input.back;
    ui::play_cue(client.mixer, menu_.end());
    return open;
}

std::unique_ptr<Dialog> make_question_dialog(Question question) {
    return std::make_unique<QuestionDialog>(std::move(question));
}

}  // namespace recess::app
