#include "support/requests.h"

#include "base/text.h"

namespace adjutant::testing {

std::vector<std::string> wordsOf(std::string_view line) {
    std::vector<std::string> words(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '\'') {
            quoted = !quoted;
        } else if (letter == ' ' && !quoted) {
            words.emplace_back();
        } else {
            words.back() += letter;
        }
    }
    std::erase(words, "");
    return words;
}

Request requestFor(std::string_view line) {
    const std::vector<std::string> words = wordsOf(line);
    Request request{.action = words.at(0), .unanswered = Unanswered::Default};
    for (std::size_t index = 1; index < words.size(); ++index) {
        const std::string& word = words[index];
        if (word == "--force") {
            request.force = true;
        } else if (word == "--wait") {
            request.unanswered = Unanswered::Wait;
        } else if (word == "--dice") {
            request.given.dice = split(words.at(++index), ",");
        } else if (word == "--hits") {
            request.given.hits = split(words.at(++index), ",");
        } else if (word == "--cards") {
            request.given.cards = split(words.at(++index), ",");
        } else {
            const std::size_t equals = word.find('=');
            request.arguments.emplace_back(word.substr(0, equals), word.substr(equals + 1));
        }
    }
    return request;
}

}  // namespace adjutant::testing
