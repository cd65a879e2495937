#include <replay/http_store.hpp>

#include <algorithm>
#include <charconv>
#include <deque>
#include <future>
#include <utility>

#include <httplib.h>

namespace replay {
namespace {

/// Some twenty seconds of a busy game: few enough requests to play smoothly, and little waste on a seek.
constexpr std::uint64_t page_bytes = 64 << 10;
constexpr std::size_t cached_pages = 4;
/// More in a row than opening or seeking makes. From then on the next page is fetched before it is needed.
constexpr int playing_after_reads = 6;

constexpr int partial_content = 206;
constexpr int range_not_satisfiable = 416;

struct Endpoint {
    std::unique_ptr<httplib::Client> client;
    std::string path;
};

/// Only the characters of host names, addresses and ports, as httplib throws on some others.
bool is_plain_authority(std::string_view authority) {
    constexpr std::size_t most_port_digits = 5;
    const std::size_t colon = authority.rfind(':');
    if (colon != std::string_view::npos && !authority.ends_with(']') &&
        authority.size() - colon - 1 > most_port_digits)
        return false;
    return !authority.empty() && std::ranges::all_of(authority, [](unsigned char c) {
        return std::isalnum(c) != 0 ||
               std::string_view("-._:[]").find(static_cast<char>(c)) != std::string_view::npos;
    });
}

Result<Endpoint> connect_to(const std::string& url, const HttpOptions& options) {
#ifndef CPPHTTPLIB_OPENSSL_SUPPORT
    if (url.starts_with("https://")) return Error{Fault::misuse, "this build of cpp-httplib has no HTTPS"};
#endif
    const Error malformed{Fault::misuse, "it is not a URL such as https://host/match.replay"};
    if (!url.starts_with("http://") && !url.starts_with("https://")) return malformed;
    const std::size_t host = url.find("://") + 3;
    const std::size_t path = url.find('/', host);
    if (path == std::string::npos || !is_plain_authority(std::string_view(url).substr(host, path - host)))
        return malformed;

    auto client = std::make_unique<httplib::Client>(url.substr(0, path));
    if (!client->is_valid()) return malformed;
    client->set_default_headers({options.headers.begin(), options.headers.end()});
    client->set_connection_timeout(options.timeout);
    client->set_read_timeout(options.timeout);
    client->set_write_timeout(options.timeout);
    client->set_keep_alive(true);
    client->set_tcp_nodelay(true);
    // A redirect would take the headers, which may be secret, wherever the server chose.
    client->set_follow_location(options.headers.empty());
    return Endpoint{std::move(client), url.substr(path, url.find('#', path) - path)};
}

Error unreachable(httplib::Error error) {
    if (error == httplib::Error::Connection || error == httplib::Error::ConnectionTimeout)
        return {Fault::io, "cannot connect to the server"};
    if (error == httplib::Error::Read) return {Fault::io, "the server stopped answering"};
    return {Fault::io, "the request failed (" + httplib::to_string(error) + ")"};
}

Error refused(int status) {
    return {Fault::io, "the server answered with HTTP status " + std::to_string(status)};
}

struct ContentRange {
    std::uint64_t first = 0;
    std::uint64_t total = 0;
};

/// Of "bytes FIRST-LAST/TOTAL".
std::optional<ContentRange> parse_content_range(std::string_view text) {
    constexpr std::string_view unit = "bytes ";
    const std::size_t slash = text.find('/');
    if (!text.starts_with(unit) || slash == std::string_view::npos) return {};
    const auto number = [&](std::size_t at, std::uint64_t& value) {
        return std::from_chars(text.data() + at, text.data() + text.size(), value).ec == std::errc{};
    };
    ContentRange range;
    if (!number(unit.size(), range.first) || !number(slash + 1, range.total)) return {};
    return range;
}

class HttpSource final : public ByteSource {
public:
    explicit HttpSource(Endpoint endpoint) : endpoint_(std::move(endpoint)) {}
    ~HttpSource() override {
        if (coming_.valid()) endpoint_.client->stop();
    }

    /// Learns the size from a request for one byte, as some servers refuse a range that passes the end.
    Status start() {
        Bytes first;
        return fetch(0, 1, first);
    }

    std::uint64_t size() const override { return size_.value_or(0); }

    Status read(std::uint64_t offset, std::span<std::byte> out) override {
        const std::uint64_t first = offset;
        const std::uint64_t last_end = std::exchange(last_end_, offset + out.size());
        while (!out.empty()) {
            const Result<const Bytes*> page = page_at(offset / page_bytes * page_bytes);
            if (!page) return page.error();
            const auto rest = std::span(**page).subspan(static_cast<std::size_t>(offset % page_bytes));
            const std::size_t count = std::min(rest.size(), out.size());
            std::copy_n(rest.begin(), count, out.begin());
            out = out.subspan(count);
            offset += count;
        }
        reads_in_a_row_ = first >= last_end && first - last_end < page_bytes / 4 ? reads_in_a_row_ + 1 : 0;
        if (reads_in_a_row_ >= playing_after_reads)
            fetch_ahead((offset + page_bytes - 1) / page_bytes * page_bytes);
        return {};
    }

private:
    struct Page {
        std::uint64_t offset = 0;
        Bytes bytes;
    };

    const Bytes* cached(std::uint64_t offset) const {
        const auto hit = std::ranges::find(pages_, offset, &Page::offset);
        return hit != pages_.end() ? &hit->bytes : nullptr;
    }

    const Bytes* keep(Page page) {
        if (pages_.size() == cached_pages) pages_.pop_front();
        return &pages_.emplace_back(std::move(page)).bytes;
    }

    Result<const Bytes*> page_at(std::uint64_t offset) {
        if (cached(offset) == nullptr && coming_.valid()) {
            // A failure there is nobody's concern until that page is needed, and then it is tried again.
            if (Result<Page> page = coming_.get()) keep(std::move(*page));
        }
        if (const Bytes* bytes = cached(offset)) return bytes;
        Result<Page> page = fetch_page(offset);
        if (!page) return page.error();
        return keep(std::move(*page));
    }

    void fetch_ahead(std::uint64_t offset) {
        if (offset >= size() || coming_.valid() || cached(offset) != nullptr) return;
        coming_ = std::async(std::launch::async, &HttpSource::fetch_page, this, offset);
    }

    Result<Page> fetch_page(std::uint64_t offset) {
        Page page{offset, {}};
        if (Status status = fetch(offset, std::min(page_bytes, size() - offset), page.bytes); !status)
            return status.error();
        return page;
    }

    Status accept(const httplib::Response& response, std::uint64_t offset) {
        const bool whole = response.status == 200;
        if (response.status == range_not_satisfiable ||
            (whole && response.get_header_value("Content-Length") == "0")) {
            return size_ ? Error{Fault::io, "the file has shrunk on the server"}
                         : Error{Fault::not_a_replay, "it is empty, so it is not a replay"};
        }
        if (whole)
            return Error{Fault::io,
                         "the server does not honour range requests; download the file and open that"};
        if (response.status != partial_content) return refused(response.status);
        const std::optional<ContentRange> range =
            parse_content_range(response.get_header_value("Content-Range"));
        if (!range || range->first != offset)
            return Error{Fault::io, "the server sent another range than was asked for"};
        // A recording may still be growing. What was there when it was opened stays the same.
        if (!size_) size_ = range->total;
        return {};
    }

    /// Hangs up as soon as the answer is not the one asked for, so a server cannot make it take more.
    Status fetch(std::uint64_t offset, std::uint64_t count, Bytes& out) {
        const httplib::Headers headers{
            {"Range", "bytes=" + std::to_string(offset) + '-' + std::to_string(offset + count - 1)},
            {"Accept-Encoding", "identity"}};
        Status status;
        const auto on_head = [&](const httplib::Response& response) {
            return static_cast<bool>(status = accept(response, offset));
        };
        const auto on_body = [&](const char* data, std::size_t length) {
            if (out.size() + length > count) {
                status = Error{Fault::io, "the server sent more than was asked for"};
                return false;
            }
            const auto bytes = std::as_bytes(std::span(data, length));
            out.insert(out.end(), bytes.begin(), bytes.end());
            return true;
        };
        const httplib::Result result = endpoint_.client->Get(endpoint_.path, headers, on_head, on_body);
        if (!status) return status;
        if (!result) return unreachable(result.error());
        if (result->status != partial_content) return refused(result->status);
        if (out.size() != count) return Error{Fault::io, "the server sent less than was asked for"};
        return {};
    }

    Endpoint endpoint_;
    std::optional<std::uint64_t> size_;
    std::deque<Page> pages_;
    std::uint64_t last_end_ = 0;
    int reads_in_a_row_ = 0;
    /// While it is valid, the connection is its thread's. Last, so that it ends before the rest does.
    std::future<Result<Page>> coming_;
};

/// `read` fills a span from an offset, as ByteSource::read does.
template <class Read>
Status put(Endpoint& endpoint, std::uint64_t size, Read read) {
    Status status;
    Bytes piece;
    const auto provide = [&](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
        piece.resize(std::min<std::size_t>(length, page_bytes));
        status = read(offset, piece);
        return status && sink.write(reinterpret_cast<const char*>(piece.data()), piece.size());
    };
    endpoint.client->set_follow_location(false);
    const httplib::Result result = endpoint.client->Put(endpoint.path, static_cast<std::size_t>(size),
                                                        provide, "application/octet-stream");
    if (!status) return status;
    if (!result) return unreachable(result.error());
    return result->status / 100 == 2 ? Status{} : refused(result->status);
}

class HttpSink final : public ByteSink {
public:
    explicit HttpSink(Endpoint endpoint) : endpoint_(std::move(endpoint)) {}

    Status append(std::span<const std::byte> bytes) override {
        bytes_.insert(bytes_.end(), bytes.begin(), bytes.end());
        return {};
    }

    Status close() override {
        return put(endpoint_, bytes_.size(), [&](std::size_t offset, std::span<std::byte> out) {
            std::copy_n(&bytes_[offset], out.size(), out.begin());
            return Status{};
        });
    }

private:
    Endpoint endpoint_;
    Bytes bytes_;
};

}  // namespace

Status HttpStore::upload(const ByteStore& finished) const {
    const auto failure = [](const Store& store, const Error& error) {
        return Error{error.fault, store.name() + ": " + error.message};
    };
    const Result<Info> found = finished.info();
    if (!found) return found.error();
    if (!found->complete)
        return failure(finished, {Fault::cut_short, "only a finished replay can be uploaded"});
    Result<std::unique_ptr<ByteSource>> source = finished.open_bytes();
    if (!source) return failure(finished, source.error());
    Result<Endpoint> endpoint = connect_to(url_, options_);
    if (!endpoint) return failure(*this, endpoint.error());
    const Status sent = put(*endpoint, (*source)->size(), [&](std::size_t offset, std::span<std::byte> out) {
        return (*source)->read(offset, out);
    });
    return sent ? sent : failure(*this, sent.error());
}

std::string HttpStore::name() const {
    return url_;
}

Result<std::unique_ptr<ByteSink>> HttpStore::create_bytes() {
    Result<Endpoint> endpoint = connect_to(url_, options_);
    if (!endpoint) return endpoint.error();
    return {std::make_unique<HttpSink>(std::move(*endpoint))};
}

Result<std::unique_ptr<ByteSource>> HttpStore::open_bytes() const {
    Result<Endpoint> endpoint = connect_to(url_, options_);
    if (!endpoint) return endpoint.error();
    auto source = std::make_unique<HttpSource>(std::move(*endpoint));
    if (const Status status = source->start(); !status) return status.error();
    return {std::move(source)};
}

}  // namespace replay
