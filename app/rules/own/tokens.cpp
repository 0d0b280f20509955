#include "rules/own/tokens.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"
#include "rules/own/limits.h"

namespace adjutant::own {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyz0123456789";

/// As typed, and as meant. A word processor turns some of them into others.
constexpr std::array<std::pair<std::string_view, std::string_view>, 21> signs{{
    {"<=", "<="},    {">=", ">="},     {"==", "="},      {"!=", "!="}, {"<>", "!="}, {"\u2212", "-"},
    {"\u2013", "-"}, {"\u2264", "<="}, {"\u2265", ">="}, {"<", "<"},   {">", ">"},   {"\u00d7", "*"},
    {"=", "="},      {"+", "+"},       {"-", "-"},       {"*", "*"},   {"/", "/"},   {"(", "("},
    {")", ")"},      {",", ","},       {".", "."},
}};

/// A hyphen with no space round it is part of a name.
std::size_t lengthOfName(std::string_view text) {
    std::size_t end = std::min(text.find_first_not_of(nameLetters), text.size());
    while (end + 1 < text.size() && text[end] == '-' &&
           nameLetters.find(text[end + 1]) != std::string_view::npos) {
        end = std::min(text.find_first_not_of(nameLetters, end + 1), text.size());
    }
    return end;
}

}  // namespace

Tokens::Tokens(std::string_view text) {
    if (text.size() > limits::formula) {
        throw Refusal(fmt::format("This is too long. Shorten it to {} characters.", limits::formula));
    }
    const std::string plain = fold(text);
    for (std::string_view rest = plain; !rest.empty();) {
        const auto* sign =
            std::ranges::find_if(signs, [&](const auto& each) { return rest.starts_with(each.first); });
        std::size_t length = 1;
        if (sign != signs.end()) {
            length = sign->first.size();
            items_.emplace_back(sign->second);
        } else if (nameLetters.find(rest.front()) != std::string_view::npos) {
            const bool isNumber = digits.find(rest.front()) != std::string_view::npos;
            length = isNumber ? std::min(rest.find_first_not_of(digits), rest.size()) : lengthOfName(rest);
            items_.emplace_back(rest.substr(0, length));
        } else if (rest.front() != ' ') {
            throw Refusal(
                fmt::format("'{}' cannot be read. Use only names, whole numbers and + - * / < > = ( ).",
                            rest.substr(0, rest.find(' '))));
        }
        rest.remove_prefix(length);
    }
}

bool Tokens::take(std::string_view token) {
    const bool there = peek() == token;
    at_ += there ? 1U : 0U;
    return there;
}

bool Tokens::takeAll(std::initializer_list<std::string_view> phrase) {
    std::size_t ahead = 0;
    const bool there =
        std::ranges::all_of(phrase, [&](std::string_view token) { return peek(ahead++) == token; });
    at_ += there ? phrase.size() : 0;
    return there;
}

void Tokens::expect(std::string_view token) {
    if (!take(token)) {
        throw Refusal(peek().empty() ? fmt::format("It stops short. Add '{}'.", token)
                                     : fmt::format("'{}' is out of place. Put '{}' there.", peek(), token));
    }
}

std::string Tokens::next(std::string_view wanted) {
    if (at_ == items_.size()) {
        throw Refusal(fmt::format("It stops short. Add {}.", wanted));
    }
    return items_[at_++];
}

void Tokens::expectEnd() const {
    if (peek() == ".") {
        throw Refusal("A full stop is out of place. Numbers must be whole: write 3 / 2 for one and a half.");
    }
    if (at_ < items_.size()) {
        throw Refusal(fmt::format("'{}' is out of place. Take it out, or put a sign before it.", peek()));
    }
}

}  // namespace adjutant::own
