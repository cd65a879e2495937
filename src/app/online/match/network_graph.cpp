#include "app/online/match/network_graph.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "ui/layout.hpp"

namespace recess::app {
namespace {

using GraphSample = NetworkGraph::Sample;

struct GraphStrip {
    std::string_view label;
    std::string_view unit;
    float GraphSample::*value;
    float ceiling;  ///< A bar that reaches it is a sign of trouble.
    int decimals;
    ui::Colour colour;
};

constexpr std::array<GraphStrip, 5> graph_strips{{
    {"Ping", "ms", &GraphSample::ping_ms, 250, 0, ui::theme::good},
    {"Loss", "%", &GraphSample::loss_percent, 30, 0, ui::theme::orange},
    {"Corrections", "cm/s", &GraphSample::corrected_cm, 150, 0, ui::theme::gold},
    {"Received", "kB/s", &GraphSample::received_kb, 24, 1, ui::theme::cyan},
    {"Sent", "kB/s", &GraphSample::sent_kb, 24, 1, ui::theme::cyan},
}};

/// Over the last two seconds, so that the figure holds still enough to read.
float recent_mean(const std::deque<GraphSample>& samples, float GraphSample::*value) {
    const std::size_t count = std::min<std::size_t>(samples.size(), 8);
    float sum = 0;
    for (std::size_t i = samples.size() - count; i < samples.size(); ++i) sum += samples[i].*value;
    return count > 0 ? sum / static_cast<float>(count) : 0;
}

void draw_graph_strip(ui::Canvas& canvas, ui::Rect row, const GraphStrip& strip,
                      const std::deque<GraphSample>& samples) {
    constexpr float pitch = 3;
    const ui::Rect plot = ui::cut_right(row, pitch * NetworkGraph::most_samples);
    canvas.text(strip.label, row.at(0, 0.15F),
                {.font = ui::Font::strong, .size = 11, .colour = ui::theme::muted});
    const float written =
        canvas.text(fmt::format("{:.{}f}", recent_mean(samples, strip.value), strip.decimals),
                    row.at(0, 0.72F), {.font = ui::Font::heading, .size = 21, .tabular = true});
    canvas.text(strip.unit, row.at(0, 0.8F) + Vec2{written + 4, 0}, {.size = 11, .colour = ui::theme::muted});

    canvas.box(plot, 4, ui::faded(ui::theme::paper, 0.07F));
    float x = plot.right() - pitch * static_cast<float>(samples.size());
    for (const GraphSample& sample : samples) {
        const float share = sample.*strip.value / strip.ceiling;
        const float height = std::clamp(share * plot.height, 1.0F, plot.height);
        canvas.box({x, plot.bottom() - height, pitch - 1, height}, 0,
                   share < 1 ? strip.colour : ui::theme::bad);
        x += pitch;
    }
}

}  // namespace

void NetworkGraph::record(const net::Statistics& now, double now_s) {
    if (last_s_ && now_s - *last_s_ < sample_s) return;
    const net::Statistics before = std::exchange(last_, now);
    const std::optional<double> before_s = std::exchange(last_s_, now_s);
    if (!before_s) return;

    const auto rate = [&](auto net::Traffic::*count) {
        return std::max(static_cast<double>(now.traffic.*count - before.traffic.*count), 0.0) /
               (now_s - *before_s);
    };
    const double lost = rate(&net::Traffic::datagrams_lost);
    const double received = rate(&net::Traffic::datagrams_received);
    const double corrected_m = std::max(now.prediction.corrected_m - before.prediction.corrected_m, 0.0);
    if (samples_.size() == most_samples) samples_.pop_front();
    samples_.push_back(
        {.ping_ms = static_cast<float>(now.traffic.rtt_s * 1000),
         .loss_percent = static_cast<float>(received > 0 ? 100 * lost / (lost + received) : 100),
         .corrected_cm = static_cast<float>(100 * corrected_m / (now_s - *before_s)),
         .received_kb = static_cast<float>(rate(&net::Traffic::bytes_received) / 1000),
         .sent_kb = static_cast<float>(rate(&net::Traffic::bytes_sent) / 1000)});
}

void NetworkGraph::draw(ui::Canvas& canvas) const {
    constexpr float padding = 14;
    constexpr float strip_height = 32;
    constexpr Vec2 size{262, 2 * padding + 12 + graph_strips.size() * (strip_height + ui::gap)};
    const ui::Rect card = ui::Rect::around(canvas.bounds().from_right(ui::theme::margin + size.x / 2), size);
    canvas.card(card, 18, ui::faded(ui::theme::ink, 0.94F));
    ui::Rect rest = card.grown(-padding);
    for (const GraphStrip& strip : graph_strips)
        draw_graph_strip(canvas, ui::cut_top(rest, strip_height), strip, samples_);

    const net::Prediction& prediction = last_.prediction;
    const double late_percent = 100 * static_cast<double>(prediction.late_inputs) /
                                static_cast<double>(std::max<std::int64_t>(prediction.inputs, 1));
    canvas.text(fmt::format("{} ticks ahead · {:.1f}% late · {} resyncs", prediction.ticks_ahead,
                            late_percent, prediction.resyncs),
                rest.from_left(0), {.size = 11, .colour = ui::theme::muted, .max_width = rest.width});
}

}  // namespace recess::app
