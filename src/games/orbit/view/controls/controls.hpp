#pragma once

#include "games/orbit/rules/events.hpp"
#include "games/orbit/view/controls/helm.hpp"
#include "view/controls.hpp"

namespace recess::orbit {

class Controls final : public view::Controls {
public:
    Controls(const Setup& setup, int seat) : setup_(setup), seat_(seat) {}

    void look(const view::Eyes& eyes) override { helm_.look(eyes); }
    void read(const input::Devices& devices, const view::Preferences& preferences, float delta_s) override;
    const Value& tick(const Value& state) override;
    const Value& show(const Value& /*state*/, float /*delta_s*/) override { return input_; }
    input::Rumble rumble(const Values& events) const override;

private:
    Engine take_engine();

    Setup setup_;
    int seat_;
    Helm helm_;
    input::Latch fire_, boost_, brake_, coast_;
    float assist_ = 0;
    Value input_ = Value::of(Input{});
};

}  // namespace recess::orbit
