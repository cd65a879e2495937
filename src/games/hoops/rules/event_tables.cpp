#include "core/vector_traits.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {
namespace {

constexpr schema::Spec a_seat{.min = 0, .max = max_players - 1};
constexpr schema::Spec a_seat_or_nobody{.min = nobody, .max = max_players - 1};
constexpr schema::Spec a_team{.min = 0, .max = max_teams - 1};
constexpr schema::Spec a_team_or_nobody{.min = nobody, .max = max_teams - 1};
constexpr schema::Spec a_place{.min = -256, .max = 256, .precision = 0x1p-10};
constexpr schema::Spec a_speed{.min = 0, .max = 128, .precision = 0x1p-4};
constexpr schema::Spec a_streak{.min = 0, .max = 1 << 20};

}  // namespace

static void describe(schema::Names<Fault>& names) {
    names.add("none", Fault::none);
    names.add("early", Fault::early);
    names.add("late", Fault::late);
    names.add("standing", Fault::standing);
    names.add("weak", Fault::weak);
    names.add("strong", Fault::strong);
    names.add("left", Fault::left);
    names.add("right", Fault::right);
    names.add("under", Fault::under);
    names.add("over", Fault::over);
    names.add("far", Fault::far);
    names.add("screened", Fault::screened);
}

static void describe(schema::Names<Finish>& names) {
    names.add("shot", Finish::shot);
    names.add("swish", Finish::swish);
    names.add("dunk", Finish::dunk);
    names.add("alley_oop", Finish::alley_oop);
    names.add("loose", Finish::loose);
    names.add("own", Finish::own);
}

static void describe(schema::Names<Gain>& names) {
    names.add("loose", Gain::loose);
    names.add("pass", Gain::pass);
    names.add("rebound", Gain::rebound);
    names.add("steal", Gain::steal);
}

static void describe(schema::Names<Surface>& names) {
    names.add("floor", Surface::floor);
    names.add("ring", Surface::ring);
    names.add("board", Surface::board);
    names.add("pole", Surface::pole);
    names.add("fence", Surface::fence);
    names.add("net", Surface::net);
}

static void describe(schema::Table<Shot>& t) {
    t.name("shot");
    t.add("id", &Shot::id);
    t.add("player", &Shot::player, a_seat);
    t.add("distance", &Shot::distance, {.min = 0, .max = 128});
    t.add("quality", &Shot::quality, {.min = 0, .max = 1});
    t.add("points", &Shot::points, {.min = 2, .max = 3});
    t.add("fault", &Shot::fault);
}

static void describe(schema::Table<Block>& t) {
    t.name("block");
    t.add("shot", &Block::shot);
    t.add("player", &Block::player, a_seat);
    t.add("victim", &Block::victim, a_seat);
}

static void describe(schema::Table<Basket>& t) {
    t.name("basket");
    t.add("team", &Basket::team, a_team);
    t.add("points", &Basket::points, {.min = 2, .max = 3});
    t.add("hoop", &Basket::hoop, {.min = -64, .max = 64});
    t.add("shot", &Basket::shot);
    t.add("player", &Basket::player, a_seat_or_nobody);
    t.add("assist", &Basket::assist, a_seat_or_nobody);
    t.add("finish", &Basket::finish);
}

static void describe(schema::Table<Pass>& t) {
    t.name("pass");
    t.add("player", &Pass::player, a_seat);
    t.add("receiver", &Pass::receiver, a_seat_or_nobody);
    t.add("lob", &Pass::lob);
}

static void describe(schema::Table<Catch>& t) {
    t.name("catch");
    t.add("player", &Catch::player, a_seat);
    t.add("gain", &Catch::gain);
}

static void describe(schema::Table<Knockdown>& t) {
    t.name("knockdown");
    t.add("player", &Knockdown::player, a_seat);
    t.add("victim", &Knockdown::victim, a_seat);
}

static void describe(schema::Table<Dunk>& t) {
    t.name("dunk");
    t.add("player", &Dunk::player, a_seat);
}

static void describe(schema::Table<Bounce>& t) {
    t.name("bounce");
    t.add("surface", &Bounce::surface);
    t.add("position", &Bounce::position, a_place);
    t.add("speed", &Bounce::speed, a_speed);
}

static void describe(schema::Table<Jump>& t) {
    t.name("jump");
    t.add("player", &Jump::player, a_seat);
}

static void describe(schema::Table<Land>& t) {
    t.name("land");
    t.add("player", &Land::player, a_seat);
    t.add("speed", &Land::speed, a_speed);
}

static void describe(schema::Table<Dash>& t) {
    t.name("dash");
    t.add("player", &Dash::player, a_seat);
}

static void describe(schema::Table<Call>& t) {
    t.name("call");
    t.add("player", &Call::player, a_seat);
}

static void describe(schema::Table<ShotClock>& t) {
    t.name("shot_clock");
    t.add("team", &ShotClock::team, a_team);
}

static void describe(schema::Table<Out>& t) {
    t.name("out");
    t.add("team", &Out::team, a_team_or_nobody);
}

static void describe(schema::Table<Countdown>& t) {
    t.name("countdown");
    t.add("seconds", &Countdown::seconds, {.min = 0, .max = 10});
}

static void describe(schema::Table<Toss>& t) {
    t.name("toss");
}

static void describe(schema::Table<Wedged>& t) {
    t.name("wedged");
}

static void describe(schema::Table<Restart>& t) {
    t.name("restart");
}

static void describe(schema::Table<Buzzer>& t) {
    t.name("buzzer");
}

static void describe(schema::Table<Overtime>& t) {
    t.name("overtime");
}

static void describe(schema::Table<MatchOver>& t) {
    t.name("match_over");
    t.add("winner", &MatchOver::winner, a_team_or_nobody);
}

static void describe(schema::Table<Sprung>& t) {
    t.name("sprung");
    t.add("position", &Sprung::position, a_place);
    t.add("player", &Sprung::player, a_seat_or_nobody);
}

static void describe(schema::Names<Hatch::Move>& names) {
    names.add("rattles", Hatch::Move::rattles);
    names.add("opens", Hatch::Move::opens);
    names.add("shuts", Hatch::Move::shuts);
}

static void describe(schema::Table<Hatch>& t) {
    t.name("hatch");
    t.add("position", &Hatch::position, a_place);
    t.add("move", &Hatch::move);
}

static void describe(schema::Table<Trapped>& t) {
    t.name("trapped");
    t.add("player", &Trapped::player, a_seat);
}

static void describe(schema::Table<Salvo>& t) {
    t.name("salvo");
    t.add("position", &Salvo::position, a_place);
    t.add("target", &Salvo::target, a_place);
}

static void describe(schema::Table<Burst>& t) {
    t.name("burst");
    t.add("position", &Burst::position, a_place);
}

static void describe(schema::Table<Shelled>& t) {
    t.name("shelled");
    t.add("player", &Shelled::player, a_seat);
}

static void describe(schema::Names<Feat>& names) {
    names.add("basket", Feat::basket);
    names.add("perfect", Feat::perfect);
    names.add("money_ball", Feat::money_ball);
    names.add("hit", Feat::hit);
    names.add("bullseye", Feat::bullseye);
    names.add("golden", Feat::golden);
    names.add("contest", Feat::contest);
    names.add("hold", Feat::hold);
    names.add("steal", Feat::steal);
    names.add("block", Feat::block);
}

static void describe(schema::Table<Scored>& t) {
    t.name("scored");
    t.add("feat", &Scored::feat);
    t.add("points", &Scored::points, {.min = 0, .max = 15});
    t.add("streak", &Scored::streak, a_streak);
    t.add("position", &Scored::position, a_place);
}

static void describe(schema::Table<Missed>& t) {
    t.name("missed");
    t.add("streak", &Missed::streak, a_streak);
}

schema::Schema event_schema() {
    return schema::of<Event>();
}

}  // namespace recess::hoops
