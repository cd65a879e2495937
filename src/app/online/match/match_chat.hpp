#pragma once

#include <optional>
#include <string>

#include "app/online/session/session.hpp"
#include "ui/menu/menu.hpp"

namespace recess::app {

/// The chat during a match: recent lines, and a field that opens on a key.
class MatchChat {
public:
    /// Draws it, and takes the keyboard while the field is open.
    void run(Client& client, Session& session, float delta_s);
    void close(Client& client);

    /// Null unless the player is typing.
    const ui::Menu* field() const { return audience_ ? &menu_ : nullptr; }

private:
    void remind_of_keys(Client& client, const ui::Rect& row, float delta_s);
    void type(Client& client, Session& session, ui::Rect row, float delta_s);

    std::optional<net::Audience> audience_;
    std::string draft_;
    ui::Menu menu_;
    float reminded_s_ = 0;
};

}  // namespace recess::app
