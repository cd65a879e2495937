#include "hub_api/boards/outbox.hpp"

#include <algorithm>
#include <sstream>

#include "core/files.hpp"
#include "hub_api/boards/claim.hpp"
#include "match/replay_errors.hpp"

namespace recess::hub_api {
namespace {

using RunStage = RunNews::Stage;

constexpr int letter_version = 1;
constexpr double verdict_poll_s = 0.5;
constexpr double first_retry_s = 4;
constexpr int most_retry_doublings = 6;

std::vector<std::uint8_t> replay_in(const std::filesystem::path& file) {
    const std::string bytes = read_file(file, most_replay_bytes);
    return {bytes.begin(), bytes.end()};
}

}  // namespace

Outbox::Outbox(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code no_folder;
    for (const auto& item : std::filesystem::directory_iterator(folder_, no_folder)) {
        const std::optional<Letter> letter = letter_named(item.path().stem().string());
        if (!letter || file_of(*letter) != item.path()) continue;
        letters_.push_back(*letter);
        reports_[letter->board] = {*letter, {RunStage::waiting}};
    }
}

std::optional<Outbox::Letter> Outbox::letter_named(const std::string& name) {
    Letter letter;
    int version = 0;
    std::istringstream words(name);
    return words >> version >> letter.board >> letter.day >> letter.cost ? std::optional(letter)
                                                                         : std::nullopt;
}

std::filesystem::path Outbox::file_of(const Letter& letter) const {
    return folder_ / fmt::format("{} {} {} {}.replay", letter_version, letter.board, letter.day, letter.cost);
}

void Outbox::add(const catalog::Board& board, const PlayerKey& key, const std::filesystem::path& replay,
                 std::int64_t time_ms) {
    try {
        if (replay.empty()) throw Error("it was not recorded");
        const std::vector<std::uint8_t> bytes = replay_in(replay);
        Claim claim = read_claim(board, key, bytes, day_of(time_ms));
        const replay::Frame last = match::or_throw(claim.reader.frame(claim.reader.info().last_tick));
        const int score = score_of_run(board, Value(last.state, board.rules->schemas().state.size()));
        keep({board.name, board.contest.daily ? claim.day : 0, cost_of(board.contest.measure, score)},
             {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    } catch (const Error& error) {
        reports_[board.name] = {{}, {RunStage::refused, error.what()}};
    }
}

void Outbox::keep(const Letter& letter, std::string_view replay) {
    next_ask_s_ = 0;
    const auto rival = std::ranges::find_if(letters_, [&](const Letter& other) {
        return other.board == letter.board && other.day == letter.day;
    });
    if (rival != letters_.end() && rival->cost <= letter.cost) {
        reports_[letter.board] = {*rival, {RunStage::waiting}};
        return;
    }
    write_file(file_of(letter), replay);
    if (rival != letters_.end()) drop(Letter(*rival));
    letters_.insert(letters_.begin(), letter);
    reports_[letter.board] = {letter, {RunStage::waiting}};
}

void Outbox::drop(const Letter& letter) {
    std::error_code already_gone;
    std::filesystem::remove(file_of(letter), already_gone);
    std::erase(letters_, letter);
}

void Outbox::keep_up(Courier& courier, std::string_view player_name, double now_s) {
    if (delivery_ && delivery_->hub != courier.url().text()) {
        delivery_.reset();
        next_ask_s_ = 0;
    }
    if (delivery_ && delivery_->reply.valid()) {
        if (has_come(delivery_->reply)) hear(*delivery_, now_s);
        return;
    }
    if (letters_.empty() || now_s < next_ask_s_) return;
    if (!delivery_ || delivery_->id == 0) delivery_ = Delivery{letters_.front(), courier.url().text()};
    ask(*delivery_, courier, player_name);
}

void Outbox::ask(Delivery& delivery, Courier& courier, std::string_view player_name) const {
    const SentRun run{delivery.letter.board, std::string(player_name)};
    delivery.reply =
        courier.run([run, file = file_of(delivery.letter), id = RunId{delivery.id}](Client& hub) {
            if (id.id != 0) return std::pair(id, hub.ask(get_verdict, id));
            return std::pair(hub.ask(send_run, {run.board, run.name, replay_in(file)}), RunVerdict{});
        });
}

void Outbox::hear(Delivery& delivery, double now_s) {
    const Letter letter = delivery.letter;
    try {
        const auto [run, verdict] = delivery.reply.get();
        delivery.id = run.id;
        failures_ = 0;
        next_ask_s_ = now_s + verdict_poll_s;
        tell(letter, {verdict.taken ? RunStage::taken : RunStage::sent, "", verdict});
        if (!verdict.taken) return;
    } catch (const Refusal& refusal) {
        const bool is_lost = delivery.id != 0 && refusal.status() == Status::not_found;
        if (is_lost) delivery.id = 0;
        if (is_lost || refusal.is_passing() || refusal.status() == Status::unauthorised) {
            next_ask_s_ = now_s + first_retry_s * (1 << std::min(failures_++, most_retry_doublings));
            return tell(letter, {RunStage::waiting, refusal.what()});
        }
        tell(letter, {RunStage::refused, refusal.what()});
    } catch (const Error& unreadable) {
        tell(letter, {RunStage::refused, unreadable.what()});
    } catch (const std::future_error&) {
        return delivery_.reset();  // Its courier has gone.
    }
    drop(letter);
    delivery_.reset();
}

void Outbox::tell(const Letter& letter, RunNews news) {
    Report& report = reports_[letter.board];
    if (report.about == letter) report.news = std::move(news);
}

RunNews Outbox::news(const std::string& board) const {
    const auto found = reports_.find(board);
    return found != reports_.end() ? found->second.news : RunNews{};
}

}  // namespace recess::hub_api
