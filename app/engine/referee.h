#pragma once

#include <any>
#include <functional>
#include <tuple>
#include <vector>

#include "base/refusal.h"
#include "engine/question.h"

namespace adjutant {

/// A rule that runs in steps, with the type of its state erased.
struct Steps {
    /// Takes one step, and says whether there is another.
    std::function<bool()> take;
    std::function<std::any()> save;
    std::function<void(const std::any&)> load;
    bool (*before)(const std::any&, const std::any&) = nullptr;
    /// Where exact odds may keep the ways in which it can end, or null.
    std::any* memo = nullptr;
};

/// What a rule asks for everything that it cannot know, and tells each result. Different referees give play
/// at the table, exact odds and estimates from the same rules.
class Referee {
public:
    Referee() = default;
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;
    virtual ~Referee() = default;

    virtual Answer ask(const Question& question) = 0;
    virtual void tell(const Event& /*event*/) {}
    /// How many it is holding for the log.
    [[nodiscard]] virtual std::size_t eventsTold() const { return 0; }
    /// Returns only if the rule is overruled, as it mostly is away from the table.
    virtual void object(const Objection& objection) {
        if (objection.bindsOdds) {
            throw AgainstTheRules(objection);
        }
    }
    /// False for exact odds, which answer with a count or a total and never see the dice.
    [[nodiscard]] virtual bool seesFaces() const { return true; }

    /// Whether the players hold this deck's cards themselves, and name each as it is played.
    virtual bool cardsArePrinted(const Deck& /*deck*/) { return false; }
    /// Told of each unit that an order reaches without naming it, such as the rest of a line. It returns only
    /// if whoever gave the order commands that unit.
    virtual void order(UnitId /*unit*/) {}
    /// Told when an action that players take is being used for a ruling. It returns only if the referee took
    /// it.
    virtual void ruling(std::string_view /*what*/) {}
    /// Told of the choices that an action may go on to ask, so that a side can make all of its own at
    /// once. Each is a yes or no, or a number.
    virtual void foresee(const std::function<std::vector<Question>()>& /*choices*/) {}

    /// Choices that several sides make in secret, each without waiting for the others. None may roll a die or
    /// depend on what another does.
    virtual void together(const std::vector<std::function<void()>>& choices) {
        for (const std::function<void()>& choice : choices) {
            choice();
        }
    }

    /// Calls `step` until it returns false. `state` must tie everything that a step changes, so that exact
    /// odds can merge the paths that reach an equal state. They merge best if each step sorts it later.
    /// Calls that share a `memo` must be alike in all that their steps read.
    template <class... Parts>
    void inSteps(std::tuple<Parts&...> state, const std::function<bool()>& step, std::any* memo = nullptr) {
        using Saved = std::tuple<Parts...>;
        run({.take = step,
             .save = [&] { return std::any(Saved(state)); },
             .load = [&](const std::any& saved) { state = std::any_cast<const Saved&>(saved); },
             .before =
                 [](const std::any& one, const std::any& other) {
                     return std::any_cast<const Saved&>(one) < std::any_cast<const Saved&>(other);
                 },
             .memo = memo});
    }

protected:
    virtual void run(const Steps& steps) {
        while (steps.take()) {
        }
    }
};

}  // namespace adjutant
