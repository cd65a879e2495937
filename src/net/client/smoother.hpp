#pragma once

#include <vector>

#include <schema/schema.hpp>

#include "core/value.hpp"
#include "net/wire/scalars.hpp"

namespace recess::net {

/// Hides corrections: it keeps what each would have made jump as an offset, which fades over about 100 ms. It
/// moves just what the schema blends between ticks, so angles wrap, and cuts and teleports still snap.
class Smoother {
public:
    explicit Smoother(const schema::Schema& schema);

    /// `before` and `after` are two predictions of one tick.
    void absorb(const Value& before, const Value& after, double now_s);
    /// Sets `shown` to `state` with what is left of the offsets.
    void apply(const Value& state, double now_s, Value& shown);
    void clear();

private:
    double share_left(double now_s) const;

    schema::Schema schema_;
    std::vector<ScalarField> reals_;
    std::vector<double> offsets_;  ///< One for each of those, as at `absorbed_s_`.
    double absorbed_s_ = 0;
    Value scratch_;
};

/// Whether the whole state was cut between these, as when players are put back on their marks.
bool is_cut(const schema::Schema& schema, const Value& a, const Value& b);

}  // namespace recess::net
