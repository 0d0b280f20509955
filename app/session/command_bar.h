#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "campaign/view/view.h"
#include "session/request.h"

// The short commands that a referee types in the window and in the terminal, such as "f r3 p1 8".
namespace adjutant {

struct Command {
    const Action* action = nullptr;
    /// Its arguments have their parameters' whole names.
    Request request;
    /// The first required parameter that is still missing.
    const Parameter* missing = nullptr;

    [[nodiscard]] std::optional<std::string> argument(std::string_view name) const;
};

struct Suggestion {
    /// The whole command with this suggestion taken.
    std::string completed;
    std::string label;
};

/// Reads commands for one table.
class CommandReader {
public:
    CommandReader(const LoadedRules& rules, const View& view, std::optional<PlaceId> place)
        : rules_(rules), view_(view), place_(place) {}

    /// The battle at that table; with none named, the only one open.
    static const BattleView* battleAt(const View& view, std::optional<PlaceId> place);

    /// Reads as much as has been typed. Refuses a word that fits nowhere. An empty command moves the battle
    /// on.
    [[nodiscard]] Command read(std::string_view text) const;

    /// What the last word could become, or what could follow it.
    [[nodiscard]] std::vector<Suggestion> suggest(std::string_view text) const;

private:
    struct Word {
        std::string text;
        std::size_t start = 0;
    };

    static std::vector<Word> wordsIn(std::string_view text);
    [[nodiscard]] std::vector<std::string> implied() const;
    [[nodiscard]] const Parameter* measuredSlotFor(const Command& command, const std::string& word) const;
    [[nodiscard]] const Parameter* unitSlotFor(const Command& command, const std::string& word) const;
    [[nodiscard]] Command readImplied(const std::vector<Word>& words, std::string_view text) const;
    [[nodiscard]] Command fill(const Action& action, std::span<const Word> words,
                               std::string_view text) const;
    [[nodiscard]] const Parameter* slotFor(const Command& command, const std::string& word) const;
    [[nodiscard]] std::vector<Suggestion> wordsFor(const Command& command) const;
    [[nodiscard]] std::vector<Suggestion> unitsFor(const Command& command) const;

    const LoadedRules& rules_;
    const View& view_;
    std::optional<PlaceId> place_;
};

}  // namespace adjutant
