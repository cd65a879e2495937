#include "app/online/voice_panel.hpp"

#include <algorithm>
#include <array>

#include "app/online/marks.hpp"
#include "ui/ease.hpp"

namespace recess::app {

VoicePanel::VoicePanel(Client& client, const OwnVoice* in_use) : Panel(client, "VOICE"), in_use_(in_use) {
    if (!client.mixer.silent()) microphones_ = audio::microphones();
    microphones_.insert(microphones_.begin(), "");
    // One that is unplugged stays chosen.
    const std::string_view chosen = client.settings.microphone.view();
    if (std::ranges::find(microphones_, chosen) == microphones_.end()) microphones_.emplace_back(chosen);
}

void VoicePanel::lay_out(ui::Rect body, float delta_s) {
    Settings& settings = client_.settings;
    if (in_use_ == nullptr && !client_.mixer.silent()) trial_.update(settings, false);
    const OwnVoice& voice = in_use_ != nullptr ? *in_use_ : trial_;
    shown_level_ = std::max(voice.level(), ui::follow(shown_level_, 0.0F, 0.2F, delta_s));

    ui::Form form(menu_, body);
    menu_.toggle(form.row(), "Use my microphone", settings.voice);
    choose_microphone(form.row());
    draw_meter(form.row(), shown_level_);
    if (!voice.problem().empty()) {
        form.note(as_sentence(voice.problem()), ui::theme::gold);
    } else if (settings.voice) {
        form.note("Say something to try it. Others hear you only while you hold a talk key.");
    } else {
        form.note("The microphone stays closed until you turn this on. You hear the others either way.");
    }
    menu_.slider(form.row(), "Others' volume", settings.voice_volume);
    draw_keys(form);
}

void VoicePanel::choose_microphone(const ui::Rect& row) {
    std::vector<std::string_view> names(microphones_.begin(), microphones_.end());
    int chosen =
        static_cast<int>(std::ranges::find(names, client_.settings.microphone.view()) - names.begin());
    names.front() = "The system's microphone";
    if (menu_.chooser(row, "", names, chosen)) client_.settings.microphone = {microphones_[chosen]};
}

void VoicePanel::draw_meter(const ui::Rect& row, float level) {
    constexpr int lamps = 20;
    ui::Canvas& canvas = client_.canvas;
    const bool on = client_.settings.voice;
    draw_well(canvas, row);
    canvas.icon(on ? ui::Icon::microphone : ui::Icon::muted, row.from_left(28), 22,
                on ? ui::theme::paper : ui::theme::muted);
    const float pitch = (row.width - 68) / lamps;
    for (int lamp = 0; lamp < lamps; ++lamp) {
        const auto place = static_cast<float>(lamp);
        const ui::Colour lit = lamp < lamps - 3 ? ui::theme::good : ui::theme::gold;
        canvas.box({row.x + 54 + place * pitch, row.y + 14, pitch - 5, row.height - 28}, 3,
                   place + 0.5F < level * lamps ? lit : ui::faded(ui::theme::paper, 0.1F));
    }
}

void VoicePanel::draw_keys(ui::Form& form) {
    form.heading("Hold to talk");
    const input::Device device = client_.menu_input.device;
    const std::array hints{
        ui::Hint{input::prompt(client_.bound(input::talk_binding), device), "Everybody"},
        ui::Hint{input::prompt(client_.bound(input::team_talk_binding), device), "Your team"}};
    ui::draw_hints(client_.canvas, hints, form.row(30).from_left(4));
    if (device == input::Device::pad)
        form.note("In the lobby and in menus, hold the left or the right trigger.");
}

}  // namespace recess::app
