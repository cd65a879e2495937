#include "net/bans.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"

namespace recess::net {
namespace {

constexpr std::string_view bans_heading = "recess-bans-1";
constexpr std::size_t max_bans_file_bytes = 16 << 20;

}  // namespace

Bans::Bans(std::filesystem::path file) : file_(std::move(file)) {
    if (std::error_code unreadable; file_.empty() || !std::filesystem::exists(file_, unreadable)) return;
    std::istringstream lines(read_text_file(file_, max_bans_file_bytes));
    std::string line;
    if (!std::getline(lines, line) || line.substr(0, line.find('\r')) != bans_heading) {
        throw Error("{}:1: must be \"{}\"; the file is damaged, or from a newer version", file_.string(),
                    bans_heading);
    }
    for (int number = 2; std::getline(lines, line); ++number) {
        std::istringstream words(line.substr(0, line.find('\r')));
        std::string key_word;
        std::string address_word;
        std::string name;
        if (!(words >> key_word) || key_word.starts_with('#')) continue;
        std::getline(words >> address_word >> std::ws, name);
        const std::optional<PublicKey> key = parse_key(key_word);
        const std::optional<Address> address = Address::parse(address_word, 0);
        if (!key || !address) {
            throw Error("{}:{}: must be a key of 64 digits, an address and a name; mend or remove the line",
                        file_.string(), number);
        }
        bans_.push_back({*key, address->household(), printable(name)});
    }
}

bool Bans::bars(const PublicKey& key, const Address& address) const {
    return std::ranges::any_of(bans_, [&](const Ban& ban) {
        return ban.key == key || (!address.is_loopback() && ban.household == address.household());
    });
}

void Bans::add(Ban ban) {
    bans_.push_back(std::move(ban));
    save();
}

void Bans::remove(std::size_t index) {
    bans_.erase(bans_.begin() + static_cast<std::ptrdiff_t>(index));
    save();
}

void Bans::save() const {
    if (file_.empty()) return;
    std::string text = fmt::format("{}\n", bans_heading);
    for (const Ban& ban : bans_)
        text += fmt::format("{} {} {}\n", key_text(ban.key), ban.household.ip_text(), ban.name);
    write_file(file_, text);
}

}  // namespace recess::net
