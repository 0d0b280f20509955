#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/measures.h"
#include "engine/values.h"

namespace adjutant {

/// An argument of an action, or a field of a unit, an officer or a side. Forms, columns, completion and help
/// are all made from these.
struct Parameter {
    enum class Kind {
        Unit,
        Officer,
        Side,
        Formation,
        Place,
        Number,
        Distance,
        YesNo,
        Word,
        Words,
        Name,
        Text,
        Numbers,  ///< a list, kept as text such as "2/2/4"
        Square,   ///< on a board, kept as text such as "c5"
        Decimal,  ///< kept in hundredths, as `least` and `most` are
    };
    enum class Need {
        Required,
        Optional,
        Choice,  ///< a player's decision, asked for if it is left out and matters
    };
    /// What a player who takes the action may give.
    enum class Whose {
        Own,       ///< any value, but only his own units, formations and side
        OwnSide,   ///< his side, which it is even if he leaves it out
        OwnName,   ///< in a war, his own name as a player, which it is even if he leaves it out
        Enemy,     ///< a unit of another side
        Anyones,   ///< whatever he knows of
        Opponent,  ///< nothing, since it is for the other side to choose
    };

    std::string name;
    Kind kind = Kind::Text;
    std::string help;
    Need need = Need::Optional;
    int least = 0;
    /// For Words, above 0 if each may have a number in brackets. For a Text, a longer limit than the usual.
    int most = 0;
    /// What a Word may be, or what Words may hold.
    std::vector<std::string> words;
    /// Whether an empty value is allowed, to clear a field.
    bool clearable = false;
    /// Whether it may be given more than once.
    bool repeatable = false;
    /// For a unit that is given as NAME@DISTANCE: the argument that names the friend it is measured from.
    std::string measuredFrom;
    /// What a side's Number is until it is set.
    int usual = 0;
    /// For a unit that must be a friend of another: the argument that names that one.
    std::string friendOf;
    /// For a unit that may be given as NAME@COUNT: what is counted. The count is 1 if it is left out.
    std::string counts;
    /// The longer form of each of `words`, if they have one.
    std::vector<std::string> speltOut;
    /// The board of a Square. A Unit that has one may be given as a square instead.
    int columns = 0;
    int rows = 0;
    Whose whose = Whose::Own;
    /// For a Unit: the rules take only an enemy of the one that acts.
    bool isHostile = false;
    /// For a Place that says at which table the action is taken, and so is the table on show if left out.
    bool isTable = false;
    /// For a Number that counts things, and so is never a percentage.
    bool isCount = false;
};

struct ActionSpec {
    std::string name;
    std::string help;
    std::vector<Parameter> parameters;
    /// What the command bar takes for the name, besides any unambiguous beginning.
    std::string shortcut;
    /// A beginning that it shares with the name of an older action means that one, as it always has.
    bool isNewer = false;

    [[nodiscard]] const Parameter* find(std::string_view parameter) const;
};

/// An action's arguments, read and checked. Units, sides and the like are held by their ids.
class Arguments {
public:
    Arguments() = default;
    explicit Arguments(Values values) : values_(std::move(values)) {}

    [[nodiscard]] const Values& values() const { return values_; }
    [[nodiscard]] std::optional<int> number(std::string_view name) const {
        return values_.find(Key<int>{name});
    }
    [[nodiscard]] bool yes(std::string_view name) const { return values_.get(Key<bool>{name}); }
    [[nodiscard]] std::string text(std::string_view name) const {
        return values_.get(Key<std::string>{name});
    }
    [[nodiscard]] Inches distance(std::string_view name) const { return {required(name)}; }
    [[nodiscard]] int required(std::string_view name) const;

    template <class Id>
    [[nodiscard]] Id id(std::string_view name) const {
        return Id{required(name)};
    }

    template <class Id>
    [[nodiscard]] std::optional<Id> findId(std::string_view name) const {
        const std::optional<int> found = number(name);
        return found ? std::optional(Id{*found}) : std::nullopt;
    }

    /// The name under which a repeated argument's later values are kept. The first is at index 0.
    static std::string slot(std::string_view name, std::size_t index);
    /// The same for the distance of a unit that is given with one, or for its count.
    static std::string distanceSlot(std::string_view name, std::size_t index) {
        return slot(name, index) + "@";
    }
    [[nodiscard]] std::vector<Value> all(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> texts(std::string_view name) const;

    template <class Id>
    [[nodiscard]] std::vector<Id> ids(std::string_view name) const {
        std::vector<Id> found;
        for (const Value& value : all(name)) {
            if (const int* number = std::get_if<int>(&value)) {
                found.push_back(Id{*number});
            }
        }
        return found;
    }

    bool operator==(const Arguments&) const = default;

private:
    Values values_;
};

}  // namespace adjutant
