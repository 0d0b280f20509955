#pragma once

#include <optional>
#include <string>
#include <vector>

#include "desk/controller.h"
#include "session/command_bar.h"

// The command that is being typed or clicked at the desk, worked out with no widgets.
namespace adjutant {

/// A command as far as it has been typed.
struct Draft {
    std::string text;
    std::optional<Command> command;
    std::vector<Suggestion> suggestions;
    /// Why it would be refused, and whether that can be overruled.
    std::string problem;
    bool canOverrule = false;
    /// The tags of the units that it names.
    std::vector<std::string> tags;
    /// One that has still to enter, of which nothing may be shown.
    bool namesAHiddenUnit = false;
    /// While it lacks a target and has only one in reach: that one's tag.
    std::string onlyTarget;
    Figures outlook;

    [[nodiscard]] bool complete() const { return command && command->missing == nullptr; }
};

/// "battle" for one table, and otherwise "campaign" or "war".
std::string nounFor(const View& view);

/// The unit that an argument names. A support's has its distance after the tag.
const UnitView* unitIn(const View& view, const std::string& argument);

/// What Space does. Nothing once a battle is over, so that the key of every card does not begin another.
const ActionSpec* nextStep(const Controller& controller);

Draft draftOf(const Controller& controller, const std::string& text);

/// The command with a clicked unit in it. One that it has no room for becomes its target if that is an enemy,
/// and otherwise starts a new command.
std::string withUnitClicked(const Controller& controller, const std::string& text, const std::string& tag);

/// A fight at close quarters that is not in turn now, for one that was forgotten. Null if there is none.
const ActionSpec* lateFight(const Controller& controller);

/// The command that would give this request, with the verb spelt out.
std::string commandText(const Command& command);

}  // namespace adjutant
