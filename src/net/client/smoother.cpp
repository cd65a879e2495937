#include "net/client/smoother.hpp"

#include <algorithm>
#include <cmath>

namespace recess::net {
namespace {

constexpr double fading_time_s = 0.04;  // 8% is left after 100 ms.
/// A blend this far takes all that can move from its second state, and all else from its first.
constexpr double nearly_all = 0.9999;

}  // namespace

Smoother::Smoother(const schema::Schema& schema)
    : schema_(schema),
      reals_(scalar_fields(schema_.root())),
      scratch_(schema.defaults().data(), schema.size()) {
    std::erase_if(reals_, [](const ScalarField& field) { return field.node->kind != schema::Kind::real; });
    offsets_.resize(reals_.size());
}

double Smoother::share_left(double now_s) const {
    return std::exp(std::min(absorbed_s_ - now_s, 0.0) / fading_time_s);
}

void Smoother::absorb(const Value& before, const Value& after, double now_s) {
    schema_.blend(after.data(), before.data(), nearly_all, scratch_.data());
    const double left = share_left(now_s);
    for (std::size_t i = 0; i < reals_.size(); ++i) {
        const ScalarField& real = reals_[i];
        offsets_[i] = offsets_[i] * left + real.node->get(real.in(scratch_.data())) -
                      real.node->get(real.in(after.data()));
    }
    absorbed_s_ = now_s;
}

void Smoother::apply(const Value& state, double now_s, Value& shown) {
    scratch_ = state;
    const double left = share_left(now_s);
    for (std::size_t i = 0; i < reals_.size(); ++i) {
        const schema::Node& node = *reals_[i].node;
        void* at = reals_[i].in(scratch_.data());
        const double moved = node.get(at) + offsets_[i] * left;
        node.set(at, node.spec.blend == schema::Blend::angle
                         ? moved
                         : std::clamp(moved, node.spec.min, node.spec.max));
    }
    schema_.blend(state.data(), scratch_.data(), nearly_all, shown.data());
}

void Smoother::clear() {
    std::ranges::fill(offsets_, 0);
}

bool is_cut(const schema::Schema& schema, const Value& a, const Value& b) {
    return std::ranges::any_of(schema.root().children, [&](const schema::Node& field) {
        return field.spec.blend == schema::Blend::cut && !field.equal(field.in(a.data()), field.in(b.data()));
    });
}

}  // namespace recess::net
