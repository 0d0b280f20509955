#include "rules/sweet_ancients/deployments.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

constexpr const char* anyDeployment = "any";

std::string describe(const Rules& rules, const std::string& own) {
    std::vector<std::string> better;
    std::vector<std::string> worse;
    for (const Deployment& other : rules.melee.deployments) {
        if (getsAway(rules, own, other.id) || isSuperior(rules, own, other.id)) {
            better.push_back(other.id);
        } else if (isSuperior(rules, other.id, own)) {
            worse.push_back(other.id);
        }
    }
    const auto listed = [](const std::vector<std::string>& ids) {
        return ids.empty() ? "none" : join(ids, " / ");
    };
    return (own == withdrawal ? "escapes " : "beats ") + listed(better) + ", loses to " +
           (own == withdrawal ? "the rest" : listed(worse));
}

bool usesTokens(const Scene& scene, const Party& party) {
    const Side& side = byId(scene.battle.forces.sides, scene.battle.unit(party.lead).side);
    return side.values.get(keys::deployments) == "tokens";
}

std::string choiceOf(const Scene& scene, const char* key, const Party& own, const Party& enemy) {
    if (std::string given = scene.arguments.text(key); !given.empty()) {
        return given;
    }
    Pick pick{.options = deploymentChoices(scene.rules), .secret = !usesTokens(scene, own)};
    pick.usual = pick.options.size() - 1;
    for (const std::string& option : pick.options) {
        pick.details.push_back(option == anyDeployment ? "a die picks one, never withdrawal"
                                                       : describe(scene.rules, option));
    }
    const Values strengths{{"own", pointsText(strengthOf(scene.rules, scene.battle, own))},
                           {"enemy", pointsText(strengthOf(scene.rules, scene.battle, enemy))}};
    const Subject about = scene.battle.unit(own.lead).against(scene.battle.unit(enemy.lead));
    return pick.options.at(static_cast<std::size_t>(scene.referee.ask({key, about, pick, strengths}).value));
}

std::string shown(const Scene& scene, const Party& party, std::string choice) {
    Answer roll;
    if (choice == anyDeployment) {
        const std::vector<Deployment>& all = scene.rules.melee.deployments;
        roll =
            scene.referee.ask({.key = "any-deployment", .form = SummedDice{1, static_cast<int>(all.size())}});
        choice = all.at(static_cast<std::size_t>(roll.value - 1)).id;
    }
    scene.referee.tell(
        {"deployment", scene.battle.unit(party.lead).subject(), {{"deployment", choice}}, {}, roll.dice});
    return choice;
}

}  // namespace

std::vector<std::string> deploymentChoices(const Rules& rules) {
    std::vector<std::string> choices(rules.melee.deployments.size());
    std::ranges::transform(rules.melee.deployments, choices.begin(), &Deployment::id);
    choices.insert(choices.end(), {withdrawal, anyDeployment});
    return choices;
}

Deployments chooseDeployments(const Scene& scene, const Contact& contact) {
    std::string attacker;
    std::string defender;
    const std::function<void()> attack = [&] {
        attacker = choiceOf(scene, "attacker-deployment", contact.attackers, contact.defenders);
    };
    const std::function<void()> defend = [&] {
        defender = choiceOf(scene, "defender-deployment", contact.defenders, contact.attackers);
    };
    // A token is turned up in the open, so it must wait for a choice that is made on the screen.
    std::vector<std::function<void()>> inSecret;
    std::vector<std::function<void()>> byToken;
    (usesTokens(scene, contact.attackers) ? byToken : inSecret).push_back(attack);
    (usesTokens(scene, contact.defenders) ? byToken : inSecret).push_back(defend);
    scene.referee.together(inSecret);
    for (const std::function<void()>& turnUp : byToken) {
        turnUp();
    }
    return {shown(scene, contact.attackers, std::move(attacker)),
            shown(scene, contact.defenders, std::move(defender))};
}

bool getsAway(const Rules& rules, const std::string& own, const std::string& enemy) {
    return own == withdrawal && (enemy == withdrawal || rules.melee.escapes.contains(enemy));
}

bool isSuperior(const Rules& rules, const std::string& own, const std::string& enemy) {
    const auto deployment = std::ranges::find(rules.melee.deployments, own, &Deployment::id);
    return deployment != rules.melee.deployments.end() &&
           (enemy == withdrawal || deployment->beats.contains(enemy));
}

}  // namespace adjutant::sweet
