#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "net/discovery.hpp"

namespace recess::app {

class Client;

struct Favourite {
    schema::Text<255> address;  ///< Or an invite, as it was typed.
    net::Name name;
    schema::Text<20> key;  ///< Its fingerprint, if known, by which it is recognised at another address.

    static Favourite of(const net::FoundServer& server);
    std::optional<net::Fingerprint> fingerprint() const;
};

/// The servers that a player has starred, in a TOML file that they may also edit.
class Favourites {
public:
    static constexpr std::size_t most = 64;
    static constexpr int version = 1;

    struct Stored {
        schema::List<Favourite, most> servers;
    };

    /// With an empty path nothing is kept. Throws an Error that names the line if the file is damaged.
    explicit Favourites(std::filesystem::path file);

    std::span<const Favourite> all() const { return {stored_.servers.data(), stored_.servers.size()}; }

    // These save at once, and throw an Error if they cannot. An address is only ever there once.
    void add(const Favourite& favourite);
    void remove(std::string_view address);

private:
    void save() const;

    std::filesystem::path file_;
    Stored stored_;
};

/// Empty off the real network.
std::filesystem::path favourites_file(const Client& client);

}  // namespace recess::app
