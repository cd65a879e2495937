#include <numeric>
#include <thread>

#include "hub/store/postgres.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {
namespace {

using testing::HasSubstr;

constexpr std::string_view things_table =
    "CREATE TABLE things (id {id}, whole BIGINT, part DOUBLE PRECISION, name TEXT, content BYTEA)";

TEST(Dollars, ReplaceMarksOutsideQuotes) {
    EXPECT_EQ(with_dollars("a = ? AND b = 'why?' AND c = ?"), "a = $1 AND b = 'why?' AND c = $2");
    EXPECT_EQ(with_dollars("?2, ?1, ?2"), "$2, $1, $2");
}

TEST(HubStore, GivesBackEveryValueAsItWas) {
    const TestDatabase database;
    Store store(database.place());
    const auto db = store.lease();
    migrate(*db, "things", {things_table});
    std::vector<std::uint8_t> content(256);
    std::iota(content.begin(), content.end(), 0);

    for (const std::string name : {"", "'); DROP TABLE things; --", "%s \\ ? $1 🏀", "007"}) {
        const auto id =
            db->number("INSERT INTO things (whole, part, name, content) VALUES (?, ?, ?, ?) RETURNING id",
                       {INT64_MIN, 1.0 / 3, name, sql::Blob(content)});
        int rows = 0;
        db->run("SELECT whole, part, name, content FROM things WHERE id = ?", {id}, [&](const sql::Row& row) {
            ++rows;
            EXPECT_EQ(row.wide(0), INT64_MIN);
            EXPECT_EQ(row.real(1), 1.0 / 3);
            EXPECT_EQ(row.text(2), name);
            EXPECT_EQ(row.bytes(3), content);
        });
        EXPECT_EQ(rows, 1);
    }
    EXPECT_EQ(db->run("DELETE FROM things"), 4);
}

TEST(HubStore, MigratesWhollyOrNotAtAllAndRefusesANewerDatabase) {
    const TestDatabase database;
    Store store(database.place());
    const auto db = store.lease();
    migrate(*db, "things", {things_table});
    db->run("INSERT INTO things (whole) VALUES (7)");
    const std::string_view widen = "ALTER TABLE things ADD COLUMN more BIGINT NOT NULL DEFAULT 5";

    EXPECT_THROW(migrate(*db, "things", {things_table, widen, "NONSENSE"}), Error);
    migrate(*db, "things", {things_table, widen});
    EXPECT_EQ(db->number("SELECT whole + more FROM things"), 12);
    EXPECT_THAT(test::error_of([&] { migrate(*db, "things", {things_table}); }), HasSubstr("newer hub"));
    EXPECT_EQ(db->number("SELECT version FROM versions"), 2);
}

TEST(HubStore, LetsOneTransactionHoldALockAtATime) {
    const TestDatabase database;
    Store store(database.place());
    migrate(*store.lease(), "things", {things_table, "INSERT INTO things (whole) VALUES (0)"});
    const auto count_up = [&] {
        const auto db = store.lease();
        for (int turn = 0; turn < 25; ++turn) {
            db->transact("count", [&] {
                db->run("UPDATE things SET whole = ?", {db->number("SELECT whole FROM things") + 1});
            });
        }
    };
    { const std::jthread one(count_up), two(count_up), three(count_up); }
    EXPECT_EQ(store.lease()->number("SELECT whole FROM things"), 75);
}

TEST(HubStore, CopiesOnOneDatabaseShareAKey) {
    TestHub first;
    TestHub second([&](Settings& settings) { settings.database = first.hub().settings().database; });
    EXPECT_EQ(first.client()->hub().key, second.client()->hub().key);
    EXPECT_NE(first.client()->hub().key, TestHub().client()->hub().key);
}

TEST(HubStore, ADatabaseRestartGives503sAndThenRecovery) {
    if (!TestDatabase::is_postgres()) GTEST_SKIP() << TestDatabase::why_not_postgres;
    TestHub hub;
    const auto player = hub.client();
    player->ask(hub_api::forget_me);

    TestDatabase::control_postgres("stop");
    EXPECT_EQ(hub.get("/healthz").status, 503);
    EXPECT_THAT(refusal_of([&] { player->ask(hub_api::forget_me); }),
                HasSubstr("503 the hub's database is away"));
    EXPECT_EQ(hub.get("/metrics").status, 200);

    TestDatabase::control_postgres("start");
    for (int turn = 0; turn < 10; ++turn) EXPECT_EQ(hub.get("/healthz").status, 200);
    player->ask(hub_api::forget_me);
}

TEST(HubStore, ATransactionThatLosesItsConnectionWritesNothing) {
    if (!TestDatabase::is_postgres()) GTEST_SKIP() << TestDatabase::why_not_postgres;
    const TestDatabase database;
    Store store(database.place());
    const auto db = store.lease();
    migrate(*db, "things", {things_table});
    const auto interrupted = [&] {
        db->run("INSERT INTO things (whole) VALUES (1)");
        TestDatabase::control_postgres("restart");
        db->run("INSERT INTO things (whole) VALUES (2)");
    };
    EXPECT_THROW(db->transact(interrupted), sql::Unavailable);
    EXPECT_EQ(db->number("SELECT COUNT(*) FROM things"), 0);
}

}  // namespace
}  // namespace recess::hub
