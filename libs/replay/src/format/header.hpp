#pragma once

// The first two records: the game and its tick rate, then the schemas and the setup.

#include <replay/store.hpp>

#include "format/wire.hpp"

namespace replay::format {

/// Whether a reader would accept this header.
Status check_limits(const Header& header);

/// Appends the preamble and both records.
Status write_start(const Header& header, Bytes& out);

/// Each fills its part of `header` from a payload. The schemas get a layout of their own, with no padding.
Status read_header(ByteView payload, Header& header);
Status read_schemas(ByteView payload, Header& header);

}  // namespace replay::format
