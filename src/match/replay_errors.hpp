#pragma once

// The replay library returns its failures, so that games without exceptions can use it. Here they are thrown.

#include <utility>

#include <replay/result.hpp>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::match {

inline void or_throw(const replay::Status& status) {
    if (!status) throw Error("{}", printable(status.error().message));
}

template <class T>
T or_throw(replay::Result<T> result) {
    if (!result) or_throw(replay::Status(result.error()));
    return std::move(*result);
}

}  // namespace recess::match
