#include "gfx/model/obj_text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <sstream>
#include <system_error>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/props.hpp"
#include "core/text.hpp"

namespace recess::gfx {
namespace {

struct NumericStatement {
    std::string_view keyword;
    int least_numbers = 0;
};

constexpr std::array<NumericStatement, 5> numeric_statements{
    {{"v", 3}, {"vn", 3}, {"vt", 1}, {"Kd", 3}, {"Ke", 3}}};

std::string_view bare_name(std::string_view written) {
    constexpr std::string_view padding = " \t\"";
    written = written.substr(0, written.find_last_not_of(padding) + 1);
    written.remove_prefix(written.find_last_of("/\\") + 1);
    return written.substr(std::min(written.find_first_not_of(padding), written.size()));
}

bool is_decimal(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    double value = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), value);
    return error == std::errc() && end == word.data() + word.size();
}

void require_numbers(const NumericStatement& statement, const std::string& arguments) {
    std::istringstream words(arguments);
    int count = 0;
    for (std::string word; words >> word; ++count) {
        if (!is_decimal(word)) throw Error("\"{}\" is not a number; write it as in 0.5", printable(word));
    }
    if (count < statement.least_numbers) {
        throw Error("{} needs {} numbers, and has {}", statement.keyword, statement.least_numbers, count);
    }
}

std::string tidy_statement(const std::string& line) {
    std::istringstream words(line);
    std::string keyword;
    std::string arguments;
    std::getline(words >> keyword >> std::ws, arguments);
    if (keyword == "mtllib") {
        std::string escaped = "mtllib ";
        for (const char letter : bare_name(arguments))
            escaped += letter == ' ' ? "\\ " : std::string(1, letter);
        return escaped;
    }
    if (keyword == "newmtl" || keyword == "usemtl") {
        // The library reads all of the one's name, and only the first word of the other's.
        arguments.erase(arguments.find_last_not_of(" \t") + 1);
        std::ranges::replace(arguments, ' ', '_');
        return keyword + ' ' + arguments;
    }
    const auto* numeric = std::ranges::find(numeric_statements, keyword, &NumericStatement::keyword);
    if (numeric != numeric_statements.end()) {
        require_numbers(*numeric, arguments.substr(0, arguments.find('#')));
    } else if (keyword != "f") {
        return line;  // A name may have a # in it.
    }
    return line.substr(0, line.find('#'));
}

}  // namespace

std::string read_obj_text(const std::filesystem::path& path, std::size_t max_bytes) {
    std::string text = read_text_file(path, max_bytes);
    if (text.find('\n') == std::string::npos) std::ranges::replace(text, '\r', '\n');
    std::istringstream lines(text);
    std::string tidied;
    std::string statement;
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (line.ends_with('\r')) line.pop_back();
        statement += line;
        if (line.ends_with('\\') && !statement.starts_with('#')) {
            statement.back() = ' ';
        } else {
            try {
                tidied += tidy_statement(statement);
            } catch (const Error& error) {
                throw Error("{}:{}: {}", path.string(), number, error.what());
            }
            statement.clear();
        }
        tidied += '\n';  // Even for a continued line, so that the library counts lines as the file does.
    }
    return tidied;
}

std::filesystem::path file_beside(const std::filesystem::path& obj, std::string_view written) {
    namespace fs = std::filesystem;
    const std::string_view name = bare_name(written);
    if (!is_plain_file_name(name)) {
        throw Error("{}: refers to \"{}\"; rename that with letters and digits alone", obj.string(),
                    printable(name));
    }
    fs::path exact = obj.parent_path() / name;
    std::error_code unreadable;
    if (fs::exists(exact, unreadable)) return exact;
    for (const fs::directory_entry& entry : fs::directory_iterator(obj.parent_path(), unreadable)) {
        if (lower_case(entry.path().filename().string()) == lower_case(name)) return entry.path();
    }
    return exact;
}

}  // namespace recess::gfx
