#include "rules/simon_ecw/reactions.h"

#include <array>

#include <fmt/format.h>

#include "model/effects.h"
#include "rules/simon_ecw/command_points.h"
#include "rules/simon_ecw/officers.h"
#include "rules/simon_ecw/sequence.h"
#include "rules/simon_ecw/troops.h"

namespace adjutant::ecw {
namespace {

struct Terms {
    std::string_view argument;
    std::string_view use;
    int cost = 0;
    /// Why the unit may not; empty if it may.
    std::string_view bar;
    bool matters = true;
};

constexpr std::array reactions{Reaction::Evade, Reaction::DefensiveFire, Reaction::Countercharge,
                               Reaction::Shelter};

Terms termsOf(const Rules& rules, const Contact& contact, Reaction reaction) {
    const Costs& cost = rules.command.cost;
    const TroopType& attacker = rules.typeOf(contact.attacker);
    const TroopType& defender = rules.typeOf(contact.defender);
    const std::string_view exposed = contact.stance.exposed() ? "it is flanked or in column" : "";
    switch (reaction) {
        case Reaction::Evade:
            return {"evade", "evading", 0,
                    defender.mounted() && !attacker.mounted()
                        ? ""
                        : "only a mounted unit charged by foot can evade"};
        case Reaction::DefensiveFire:
            return {"defensive-fire", "pre-emptory fire", cost.defensiveFire, exposed,
                    firingStands(rules, contact.defender) > 0};
        case Reaction::Countercharge:
            return {"countercharge", "a countercharge", cost.countercharge,
                    defender.gun() ? "it is a gun" : exposed};
        case Reaction::Shelter:
            break;
    }
    // Against foot, shelter only gives up the regiment's fire.
    return {"shelter", "sheltering musketeers", cost.shelter,
            defender.arm == Arm::Pike ? "" : "only a pike regiment has musketeers to shelter",
            attacker.mounted()};
}

/// The Command Points that the arguments have promised from this reaction on, the defender's officer
/// included.
int promisedFrom(const Scene& scene, const Contact& contact, Reaction first) {
    int promised = scene.arguments.yes("defender-aid") ? scene.rules.command.cost.meleeAid : 0;
    for (const Reaction reaction : reactions) {
        const Terms terms = termsOf(scene.rules, contact, reaction);
        promised += reaction >= first && scene.arguments.yes(terms.argument) ? terms.cost : 0;
    }
    return promised;
}

/// None if it is settled already, or is not to be had.
std::optional<Question> questionOf(const Scene& scene, const Contact& contact, Reaction reaction) {
    const Terms terms = termsOf(scene.rules, contact, reaction);
    const SideId side = contact.defender.side;
    const bool affordable =
        terms.cost == 0 ||
        !cannotAfford(scene.battle, side, terms.cost + promisedFrom(scene, contact, reaction), terms.use);
    if (scene.arguments.number(terms.argument) || !terms.bar.empty() || !terms.matters || !affordable) {
        return std::nullopt;
    }
    return Question{terms.argument, contact.defender.against(contact.attacker), YesNo{},
                    priceOf(scene.battle, side, terms.cost)};
}

}  // namespace

void checkReactionsAskedFor(const Scene& scene, const Contact& contact) {
    const Unit& defender = contact.defender;
    if (scene.arguments.yes("defensive-fire") && firingStands(scene.rules, defender) == 0) {
        throw Refusal(fmt::format("{} has no firing stands. Leave out 'defensive-fire'.", defender.name));
    }
    for (const Reaction reaction : reactions) {
        const Terms terms = termsOf(scene.rules, contact, reaction);
        if (scene.arguments.yes(terms.argument) && !terms.bar.empty()) {
            scene.referee.object(
                {"the charged unit's choices",
                 fmt::format("{} cannot have '{}': {}.", defender.name, terms.argument, terms.bar), true});
        }
    }
    checkAidAskedFor(scene, defender, "defender-aid", 0);
    objectTo(cannotAfford(scene.battle, defender.side, promisedFrom(scene, contact, Reaction::Evade),
                          "its choices in this melee"),
             scene.referee);
}

std::vector<Question> reactionsAhead(const Scene& scene, const Contact& contact) {
    std::vector<Question> open;
    for (const Reaction reaction : reactions) {
        if (std::optional<Question> question = questionOf(scene, contact, reaction)) {
            open.push_back(std::move(*question));
        }
    }
    return open;
}

bool reacts(const Scene& scene, const Contact& contact, Reaction reaction) {
    const Terms terms = termsOf(scene.rules, contact, reaction);
    const std::optional<Question> question = questionOf(scene, contact, reaction);
    const bool chosen =
        question ? scene.referee.ask(*question).value != 0 : scene.arguments.yes(terms.argument);
    if (chosen) {
        spend(scene, contact.defender.side, terms.cost, terms.use);
        scene.referee.tell({std::string(terms.argument), contact.defender.against(contact.attacker)});
    }
    return chosen;
}

}  // namespace adjutant::ecw
