#pragma once

#include <utility>

#include "gaze/source.hpp"

namespace recess::gaze {

/// Reports whatever a test puts in `next`, which must outlive it.
class FakeSource final : public Source {
public:
    explicit FakeSource(Report& next) : next_(next) {}
    Report take() override { return {next_.link, next_.fault, std::exchange(next_.samples, {})}; }

private:
    Report& next_;
};

}  // namespace recess::gaze
