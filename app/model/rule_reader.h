#pragma once

#include <set>
#include <string>
#include <vector>

#include "base/refusal.h"
#include "engine/rule_book.h"

namespace adjutant {

struct RuleProblem {
    std::string key;
    std::string text;
};

class BadRules : public Refusal {
public:
    explicit BadRules(std::vector<RuleProblem> problems);
    [[nodiscard]] const std::vector<RuleProblem>& problems() const { return problems_; }

private:
    std::vector<RuleProblem> problems_;
};

/// Reads a rule book into a game's own types. A bad value is noted and reading goes on, so that the referee
/// hears of every mistake at once.
class RuleReader {
public:
    explicit RuleReader(const RuleBook& book) : book_(book) {}

    int number(const std::string& key, int least, int most);
    std::vector<int> numbers(const std::string& key, int least, int most);
    std::string text(const std::string& key);
    /// The index of one of these words.
    std::size_t word(const std::string& key, const std::vector<std::string>& words);
    /// The value of a rule that may be left out, or null. It has still to be read by one of the above.
    const RuleValue* optional(const std::string& key);
    /// Has a table's name offered in place of a misspelling of it, even if the table is left out.
    void allowTable(const std::string& table) { read_.insert(table + "."); }
    /// The names directly under a table, in the book's order.
    [[nodiscard]] std::vector<std::string> namesUnder(const std::string& table) const;

    void require(bool holds, const std::string& key, const std::string& otherwise);
    /// Throws BadRules if anything was wrong, or if the book has a key that nothing read.
    void finish();

private:
    template <class T>
    const T* read(const std::string& key);

    const RuleBook& book_;
    std::set<std::string> read_;
    std::vector<RuleProblem> problems_;
};

}  // namespace adjutant
