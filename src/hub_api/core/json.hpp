#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "hub_api/core/fields.hpp"

namespace recess::hub_api {

/// A message of any type.
using Describe = std::function<void(Fields&)>;
template <class Message>
Describe described(Message& message) {
    return [&message](Fields& fields) { fields.object(message); };
}

/// The names and values of a URL's query, decoded.
using Query = std::vector<std::pair<std::string, std::string>>;

std::string write_json(const Describe& message);
/// Throws an Error that names the field and what is wrong with it. Texts are UTF-8 with no control character.
void read_json(std::string_view json, const Describe& message);

/// For a message with no list or message inside it. The result starts with `?`, or is empty.
std::string write_query(const Describe& message);
void read_query(const Query& query, const Describe& message);

/// The message's JSON Schema.
std::string write_schema(const Describe& message);
/// The same as a list of OpenAPI's parameters, each followed by a comma.
std::string write_query_parameters(const Describe& message);

template <class Message>
std::string to_json(Message message) {
    return write_json(described(message));
}

template <class Message>
Message from_json(std::string_view json) {
    Message message;
    read_json(json, described(message));
    return message;
}

}  // namespace recess::hub_api
