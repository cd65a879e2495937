#include "app/courts/editor/court_draft.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "games/hoops/rules/court_file.hpp"

namespace recess::app {
namespace {

/// A piece that is dragged as it is added is one change.
constexpr std::string_view moving_gesture = "move";

std::string why_no_more(const hoops::Court& court, Piece::Kind kind) {
    if (Piece{kind}.is_spawn()) return "The other team's marks follow these by themselves";
    return fmt::format("A court has room for only {} of those",
                       std::ranges::count(pieces_of(court), kind, &Piece::kind));
}

}  // namespace

CourtDraft::CourtDraft(const hoops::Court& court)
    : history_(Moment{court, pieces_of(court).front()}), saved_(court) {}

void CourtDraft::select(Piece piece) {
    if (std::exchange(history_.now().selected, piece) != piece) end_gesture();
}

void CourtDraft::select_next(int step) {
    const std::vector<Piece> pieces = pieces_of(court());
    const auto place = std::ranges::find(pieces, selected()) - pieces.begin();
    select(pieces[(place + step + std::ssize(pieces)) % std::ssize(pieces)]);
}

void CourtDraft::change(const hoops::Court& next, std::string_view gesture) {
    const std::vector<Piece> pieces = pieces_of(next);
    commit({next, std::ranges::count(pieces, selected()) > 0 ? selected() : pieces.front()}, gesture);
}

void CourtDraft::move_to(Vec2 spot) {
    hoops::Court next = court();
    move_piece(next, selected(), spot);
    change(next, moving_gesture);
}

std::string CourtDraft::add(Piece::Kind kind, std::string_view prop, Vec2 near) {
    hoops::Court next = court();
    const std::optional<Piece> piece = add_piece(next, kind, prop);
    if (!piece) return why_no_more(next, kind);
    find_room_for(next, *piece, near);
    end_gesture();
    commit({next, *piece}, moving_gesture);
    return {};
}

std::string CourtDraft::copy() {
    hoops::Court next = court();
    const std::optional<Piece> piece = copy_piece(next, selected());
    if (!piece) return why_no_more(next, selected().kind);
    find_room_for(next, *piece, shape_of(next, *piece).foot);
    commit({next, *piece}, {});
    return {};
}

std::string CourtDraft::mirror() {
    hoops::Court next = court();
    const Vec2 opposite = -shape_of(next, selected()).foot;
    const std::optional<Piece> piece = copy_piece(next, selected());
    if (!piece) return why_no_more(next, selected().kind);
    if (opposite == Vec2(0)) return "The centre spot is its own mirror image";
    move_piece(next, *piece, opposite);
    if (piece->kind == Piece::Kind::prop)
        next.props.back().turn += next.props.back().turn > 0 ? -180.0F : 180.0F;
    commit({next, *piece}, {});
    return {};
}

std::string CourtDraft::remove() {
    if (selected().kind == Piece::Kind::hoop && hoops::has_one_hoop(court())) return "A court needs a hoop";
    hoops::Court next = court();
    remove_piece(next, selected());
    change(next);
    return {};
}

bool CourtDraft::unsaved() const {
    return !hoops::same_court(court(), saved_);
}

void CourtDraft::commit(const Moment& next, std::string_view gesture) {
    if (hoops::same_court(next.court, court())) return;
    history_.commit(next, !gesture.empty() && gesture == gesture_);
    gesture_ = gesture;
}

void CourtDraft::travel(void (History<Moment>::*step)()) {
    const auto name = court().name;
    (history_.*step)();
    rename(name.view());
    end_gesture();
}

}  // namespace recess::app
