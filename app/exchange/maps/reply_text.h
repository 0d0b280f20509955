#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

// The grammar of a player's reply. It looks no name up.

namespace adjutant {

struct TypedLine {
    int number = 0;
    std::string text;
    /// Why it is not read at all, such as "quoted". Empty if it is.
    std::string skipped;
    /// For a quoted line of the order form, which may have been filled in where it stood: the line itself.
    std::string formLine;
};

/// Those that are not blank. Orders with semicolons between them are given apart. Refuses a text that is far
/// too long for a reply.
std::vector<TypedLine> linesOfReply(std::string_view text);

/// What a line says, as it was typed.
struct Clause {
    /// "recruit", "replace" or "transfer", or empty for an order to troops.
    std::string verb;
    /// The troops, or what the verb is about.
    std::vector<std::string> subjects;
    std::string from;
    std::string to;
    std::vector<std::string> via;
    std::string stance;
    std::string delay;
    /// The figure after a verb.
    std::string amount;
    bool holds = false;
    /// Whatever follows the destination and means nothing.
    std::vector<std::string> leftOver;
};

class ClauseReader {
public:
    /// A name is kept whole, even if it holds such words as "to" or "and".
    explicit ClauseReader(const std::vector<std::string>& names);

    [[nodiscard]] Clause read(const std::string& line) const;

private:
    /// By their folded words.
    std::map<std::string, std::string> names_;
};

/// As a player would write it.
std::string textOf(const Clause& clause);

}  // namespace adjutant
