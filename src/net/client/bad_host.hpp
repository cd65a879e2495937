#pragma once

#include "core/error.hpp"

namespace recess::net {

/// The host sent something malformed or unsafe. It ends the visit, whereas an Error from one of the program's
/// own callbacks is the program's to catch.
struct BadHost : Error {
    using Error::Error;
};

}  // namespace recess::net
