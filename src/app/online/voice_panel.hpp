#pragma once

#include <string>
#include <vector>

#include "app/online/session/voice_chat.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// Turns voice on, picks the microphone and shows what it hears.
class VoicePanel final : public Panel {
public:
    /// `in_use` is a session's, whose microphone cannot be opened twice.
    explicit VoicePanel(Client& client, const OwnVoice* in_use = nullptr);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void choose_microphone(const ui::Rect& row);
    void draw_meter(const ui::Rect& row, float level);
    void draw_keys(ui::Form& form);

    const OwnVoice* in_use_;
    OwnVoice trial_;
    std::vector<std::string> microphones_;  ///< The first is empty, for the system's choice.
    float shown_level_ = 0;
};

}  // namespace recess::app
