#include "fuzz/net/support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    recess::net::fuzz({data, size});
    return 0;
}
