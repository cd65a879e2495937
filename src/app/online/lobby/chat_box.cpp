#include "app/online/lobby/chat_box.hpp"

#include <fmt/core.h>

#include <ranges>

#include "app/online/marks.hpp"
#include "ui/ease.hpp"

namespace recess::app {

void draw_chat(ui::Canvas& canvas, const ui::Rect& area, const Session& session,
               std::optional<float> life_s) {
    constexpr float inset = 12;
    constexpr float size = 14;
    const float margin = life_s ? 4 : 0;
    float foot = area.bottom();
    for (const auto& line : std::views::reverse(session.chat())) {
        if (life_s && line.age_s > *life_s) return;
        const bool notice = line.speaker == net::no_member;
        const std::string name =
            notice ? ""
                   : fmt::format("{}{}", line.audience == net::Audience::team ? "[Team] " : "",
                                 line.name.view());
        const ui::TextStyle name_style{
            .font = ui::Font::strong, .size = size, .colour = colours_of(line.team).pale, .max_width = 160};
        const float indent = notice ? 0 : canvas.measure(canvas.fit(name, name_style), name_style) + 8;
        const ui::TextStyle style{.size = size,
                                  .colour = notice ? ui::theme::muted : ui::theme::paper,
                                  .max_width = area.width - 2 * inset - indent};
        const std::string_view words = line.text.view();
        const float height = canvas.paragraph_height(words, style) + 2 * margin;
        const Vec2 corner{area.x, foot - height};
        foot -= height + 3;
        if (corner.y < area.y) return;

        const ui::Canvas::Layer fade(canvas, {.opacity = life_s ? ui::presence(line.age_s, *life_s) : 1});
        if (life_s) {
            const float width = 2 * inset + indent + canvas.measure(canvas.fit(words, style), style);
            canvas.box({corner.x, corner.y, width, height}, 12, ui::theme::card);
        }
        canvas.paragraph(canvas.fit(name, name_style), corner + Vec2{inset, margin},
                         {.font = name_style.font, .size = size, .colour = name_style.colour});
        canvas.paragraph(words, corner + Vec2{inset + indent, margin}, style);
    }
}

void send_chat(Session& session, std::string& draft, net::Audience audience) {
    if (draft.find_first_not_of(' ') != std::string::npos) session.link().say(draft, audience);
    draft.clear();
}

}  // namespace recess::app
