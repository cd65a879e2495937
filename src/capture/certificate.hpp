#pragma once

#include <openssl/types.h>

#include <memory>
#include <span>

#include "net/address.hpp"

namespace recess::capture {

/// Browsers give positions only to HTTPS pages, and no authority vouches for an address on a home network.
/// So it is signed with its own key, which is never stored.
struct Certificate {
    std::shared_ptr<EVP_PKEY> key;
    std::shared_ptr<X509> x509;
};

Certificate make_certificate(std::span<const net::Address> addresses);

}  // namespace recess::capture
