#include "app/courts/editor/court_draft.hpp"

#include <gmock/gmock.h>

#include <vector>

#include "core/random.hpp"
#include "games/hoops/rules/court_check.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "games/hoops/rules/marks.hpp"
#include "games/hoops/rules/setup.hpp"
#include "tests/support/scratch.hpp"

namespace recess::app {
namespace {

class CourtDrafting : public testing::Test {
protected:
    std::string fault_in(const hoops::Court& court) {
        setup_.court = court;
        return hoops::find_court_fault(setup_).value_or(hoops::CourtFault{}).cause;
    }

    void change_at_random(Random& random) {
        const Vec2 spot{random.spread(40), random.spread(40)};
        hoops::Court resized = draft_.court();
        draft_.select_next(random.below(7));
        draft_.end_gesture();
        switch (random.below(6)) {
            case 0: draft_.add(static_cast<Piece::Kind>(random.below(5)), "cone", spot); break;
            case 1: draft_.copy(); break;
            case 2: draft_.mirror(); break;
            case 3: draft_.remove(); break;
            case 4: draft_.move_to(spot); break;
            default: resize_court(resized, 36 + spot.x / 2, 20 + spot.y / 4); draft_.change(resized);
        }
    }

    hoops::Setup setup_ = hoops::make_setup({});
    CourtDraft draft_{setup_.court};
};

TEST_F(CourtDrafting, AnyRunOfChangesIsUndoneAndRedoneStepByStepAndCanBeReadBack) {
    Random random = Random::stream(3, 0);
    std::vector<std::string> steps{hoops::court_text(draft_.court())};
    for (int change = 0; change < 200; ++change) {
        change_at_random(random);
        if (const std::string text = hoops::court_text(draft_.court()); text != steps.back())
            steps.push_back(text);
    }
    ASSERT_GT(steps.size(), 100U);
    const test::Scratch scratch;
    const std::filesystem::path file = scratch.write("last.toml", steps.back());
    EXPECT_TRUE(hoops::same_court(hoops::read_court(file), draft_.court()));

    for (std::size_t step = steps.size() - 1; step-- > 0;) {
        draft_.undo();
        ASSERT_EQ(hoops::court_text(draft_.court()), steps[step]);
    }
    EXPECT_FALSE(draft_.can_undo() || draft_.unsaved());
    while (draft_.can_redo()) draft_.redo();
    EXPECT_EQ(hoops::court_text(draft_.court()), steps.back());
}

TEST_F(CourtDrafting, APlainCourtCanBePlayedAtEverySizeOnOffer) {
    for (int length = 16; length <= 56; length += 4) {
        for (int width = 10; width <= 30; width += 2) {
            hoops::Court court = draft_.court();
            resize_court(court, static_cast<float>(length), static_cast<float>(width));
            EXPECT_EQ(fault_in(court), "") << length << " by " << width;
            resize_court(court, 26, 15);
            EXPECT_TRUE(hoops::same_court(court, draft_.court())) << length << " by " << width;
        }
    }
}

TEST_F(CourtDrafting, NewHazardsFindRoomUntilTheirListsAreFull) {
    for (const Piece::Kind kind : {Piece::Kind::cannon, Piece::Kind::trampoline, Piece::Kind::trapdoor}) {
        std::string refusal;
        while (refusal.empty()) refusal = draft_.add(kind, {}, {0, -3});
        EXPECT_THAT(refusal, testing::HasSubstr(kind == Piece::Kind::cannon ? "only 4" : "only 8"));
    }
    EXPECT_EQ(fault_in(draft_.court()), "");
}

TEST_F(CourtDrafting, APlayerStandsWhereTheirMarkWasPutAndTheLastHoopStays) {
    EXPECT_EQ(draft_.remove(), "");
    EXPECT_EQ(draft_.remove(), "A court needs a hoop");
    for (const auto& [kind, possession] :
         {std::pair{Piece::Kind::toss, hoops::nobody}, {Piece::Kind::attack, 0}, {Piece::Kind::defence, 1}}) {
        draft_.select({kind, 1});
        draft_.move_to({2, -5});
        setup_.court = draft_.court();
        EXPECT_LT(length(hoops::mark_of(setup_, 2, possession) - Vec3(2, 0, -5)), 1e-4F);
    }
}

}  // namespace
}  // namespace recess::app
