#include "server/outbox.hpp"

#include <algorithm>
#include <utility>

#include "cli/log.hpp"
#include "core/files.hpp"
#include "hub_api/core/json.hpp"

namespace recess::server {

Outbox::Outbox(std::filesystem::path folder) : folder_(std::move(folder)) {
    constexpr std::size_t most_letter_bytes = 4096;
    std::error_code missing;
    for (const std::filesystem::path& file : std::filesystem::directory_iterator(folder_, missing)) {
        if (file.extension() != ".json") continue;
        try {
            letters_.push_back(hub_api::from_json<Letter>(read_file(file, most_letter_bytes)));
        } catch (const Error& error) {
            cli::log(fmt::format("{} cannot be reported: {}", file.string(), error.what()));
        }
    }
    std::ranges::sort(letters_, {}, [](const Letter& letter) { return letter.result.match; });
}

std::filesystem::path Outbox::path_of(const Letter& letter) const {
    return folder_ / fmt::format("{:.16}-{}.json", net::key_text(letter.hub), letter.result.match);
}

void Outbox::add(const Letter& letter) {
    letters_.push_back(letter);
    try {
        write_file(path_of(letter), hub_api::to_json(letter));
    } catch (const Error& error) {
        cli::log(fmt::format("the result of match {} will not outlive this server: {}", letter.result.match,
                             error.what()));
    }
}

void Outbox::remove(const Letter& letter) {
    std::erase_if(letters_, [&](const Letter& it) {
        return it.hub == letter.hub && it.result.match == letter.result.match;
    });
    std::error_code harmless;  // The hub counts a result once, however often it comes.
    std::filesystem::remove(path_of(letter), harmless);
}

}  // namespace recess::server
