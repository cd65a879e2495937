#include "audio/captions.hpp"

#include <algorithm>

namespace recess::audio {

void Captions::add(std::string_view text, const std::optional<Vec3>& position) {
    Caption caption{std::string(text), position};
    if (const auto same = std::ranges::find(shown_, text, &Caption::text); same != shown_.end()) {
        *same = std::move(caption);
        return;
    }
    if (shown_.size() == most_shown) shown_.erase(std::ranges::max_element(shown_, {}, &Caption::age_s));
    shown_.push_back(std::move(caption));
}

void Captions::age(float delta_s) {
    for (Caption& caption : shown_) caption.age_s += delta_s;
    std::erase_if(shown_, [](const Caption& caption) { return caption.age_s > Caption::life_s; });
}

}  // namespace recess::audio
