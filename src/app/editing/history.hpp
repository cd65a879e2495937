#pragma once

#include <cstddef>
#include <deque>
#include <utility>

namespace recess::app {

/// Something that is being edited, with the ways back and forward. Each step is a whole copy.
template <class Moment>
class History {
public:
    static constexpr std::size_t most_undos = 500;

    explicit History(Moment first) : now_(std::move(first)) {}

    const Moment& now() const { return now_; }
    /// What is changed through this is no step of its own.
    Moment& now() { return now_; }

    /// A change that `continues` the last, as in a drag, is undone with it.
    void commit(Moment next, bool continues) {
        if (!continues) before_.push_back(now_);
        if (before_.size() > most_undos) before_.pop_front();
        after_.clear();
        now_ = std::move(next);
    }

    bool can_undo() const { return !before_.empty(); }
    bool can_redo() const { return !after_.empty(); }
    void undo() { travel(before_, after_); }
    void redo() { travel(after_, before_); }

private:
    void travel(std::deque<Moment>& from, std::deque<Moment>& to) {
        if (from.empty()) return;
        to.push_back(std::exchange(now_, std::move(from.back())));
        from.pop_back();
    }

    Moment now_;
    std::deque<Moment> before_;
    std::deque<Moment> after_;
};

}  // namespace recess::app
