#include "hub/http/message.hpp"

#include <algorithm>

#include "cli/option_values.hpp"

namespace recess::hub {

HttpResponse download(const HttpRequest& request, std::string_view content) {
    HttpResponse response{.type = "application/octet-stream", .headers = {{"Accept-Ranges", "bytes"}}};
    constexpr std::string_view unit = "bytes=";
    const std::string_view range = request.range;
    const std::size_t dash = range.find('-');
    const auto number = [](std::string_view text) {
        return cli::number_within<std::size_t>(text, 0, SIZE_MAX);
    };

    // RFC 9110 lets a server ignore a Range that it does not understand, such as one of several parts.
    const bool is_one_range = range.starts_with(unit) && dash != range.npos && range.find(',') == range.npos;
    const auto from = is_one_range ? number(range.substr(unit.size(), dash - unit.size())) : std::nullopt;
    const auto to = is_one_range ? number(range.substr(dash + 1)) : std::nullopt;
    if ((!from && !to) || (from && to && *to < *from)) {
        response.body = content;
        return response;
    }

    const std::size_t size = content.size();
    const std::size_t first = from ? *from : size - std::min(size, to.value_or(0));
    if (first >= size) {
        response.status = Status::bad_range;
        response.headers.emplace_back("Content-Range", fmt::format("bytes */{}", size));
        return response;
    }
    const std::size_t last = std::min(from ? to.value_or(size) : size, size - 1);
    response.status = Status::partial_content;
    response.headers.emplace_back("Content-Range", fmt::format("bytes {}-{}/{}", first, last, size));
    response.body = content.substr(first, last - first + 1);
    return response;
}

}  // namespace recess::hub
