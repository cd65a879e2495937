#pragma once

// `recess trail capture`.

#include <cstdint>
#include <optional>

#include "app/client/display_options.hpp"
#include "net/address.hpp"

namespace recess::app {

struct CaptureArguments {
    std::optional<net::Address> bind;
    std::optional<std::uint16_t> port;
    bool json = false;
};

/// Prints the link and then each walk that arrives, until a signal.
void capture_in_terminal(const CaptureArguments& arguments);
/// Opens the game at its capture screen.
void capture_in_window(const CaptureArguments& arguments, const DisplayOptions& display);

}  // namespace recess::app
