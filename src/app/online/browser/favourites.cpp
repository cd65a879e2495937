#include "app/online/browser/favourites.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

#include "app/online/session/session.hpp"
#include "cli/results.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"
#include "core/toml.hpp"

namespace recess::app {

void describe(schema::Table<Favourite>& table) {
    table.add("address", &Favourite::address);
    table.add("name", &Favourite::name);
    table.add("key", &Favourite::key);
}

void describe(schema::Table<Favourites::Stored>& table) {
    table.add("server", &Favourites::Stored::servers);
}

Favourite Favourite::of(const net::FoundServer& server) {
    Favourite favourite{.address = {server.address.text()}, .name = server.info.name};
    if (server.compatible) favourite.key = {fmt::format("{:02x}", fmt::join(server.info.key, ""))};
    return favourite;
}

std::optional<net::Fingerprint> Favourite::fingerprint() const {
    const std::string_view digits = key.view();
    net::Fingerprint bytes{};
    if (digits.size() != 2 * bytes.size()) return std::nullopt;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        const char* pair = digits.data() + 2 * i;
        if (std::from_chars(pair, pair + 2, bytes[i], 16).ptr != pair + 2) return std::nullopt;
    }
    return bytes;
}

Favourites::Favourites(std::filesystem::path file) : file_(std::move(file)) {
    if (std::error_code ignored; !std::filesystem::exists(file_, ignored)) return;
    TomlFile(file_, version).read_strictly(schema::of<Stored>(), &stored_, TomlFile::Keys::any_optional);
}

void Favourites::add(const Favourite& favourite) {
    if (std::ranges::count(all(), favourite.address, &Favourite::address) > 0) return;
    if (!stored_.servers.push_back(favourite))
        throw Error("there is room for {} favourites. Remove one first", most);
    save();
}

void Favourites::remove(std::string_view address) {
    stored_.servers.erase_if([&](const Favourite& kept) { return kept.address.view() == address; });
    save();
}

void Favourites::save() const {
    if (file_.empty()) return;
    std::string text = fmt::format("version = {}\n", version);
    // A JSON string is also a TOML one.
    for (const Favourite& favourite : all()) {
        text += fmt::format("\n[[server]]\naddress = {}\nname = {}\nkey = {}\n",
                            cli::json_string(favourite.address.view()),
                            cli::json_string(favourite.name.view()), cli::json_string(favourite.key.view()));
    }
    write_file(file_, text);
}

std::filesystem::path favourites_file(const Client& client) {
    return on_real_network(client) ? user_settings_folder() / "favourites.toml" : "";
}

}  // namespace recess::app
