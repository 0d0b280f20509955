#include <map>

#include "base/text.h"
#include "rules/sweet_ancients/pack.h"

namespace adjutant::sweet {
namespace {

/// The game was played with three armies a side, one to a player.
constexpr int setsASide = 3;

/// Blocks of troops, from their top left corners. The enemy is at the top.
Emblem troops(const std::vector<std::pair<int, int>>& blocks, Emblem arrows = {}) {
    for (const auto& [x, y] : blocks) {
        arrows.push_back({{x, y, x + 22, y, x + 22, y + 18, x, y + 18}});
    }
    return arrows;
}

Emblem pictureOf(const std::string& deployment) {
    const Emblem leftHook{{{11, 66, 11, 44, 18, 30, 28, 22}, 7}, {{44, 10, 19, 12, 35, 34}}};
    const Emblem rightHook{{{89, 66, 89, 44, 82, 30, 72, 22}, 7}, {{56, 10, 81, 12, 65, 34}}};
    const std::map<std::string, Emblem> pictures{
        {"line", troops({{0, 42}, {26, 42}, {52, 42}, {78, 42}})},
        {"column", troops({{39, 6}, {39, 29}, {39, 52}, {39, 75}})},
        {"square", troops({{13, 18}, {39, 18}, {65, 18}, {13, 41}, {65, 41}, {13, 64}, {39, 64}, {65, 64}})},
        {"pincers",
         troops({{0, 74}, {39, 74}, {78, 74}}, {leftHook[0], leftHook[1], rightHook[0], rightHook[1]})},
        {"flanking", troops({{10, 50}, {36, 50}, {78, 74}}, rightHook)}};
    const auto found = pictures.find(deployment);
    return found != pictures.end() ? found->second : emblems::lozenge();
}

std::string listed(const std::string& opening, const std::set<std::string>& deployments) {
    return deployments.empty() ? "" : opening + join({deployments.begin(), deployments.end()});
}

}  // namespace

TokenSet deploymentTokens(const Rules& rules, const std::vector<SideId>& sides) {
    TokenSet set{.title = "Deployments", .millimetres = 31, .secret = true};
    for (const SideId side : sides) {
        for (const Deployment& deployment : rules.melee.deployments) {
            set.tokens.push_back({labelFor(deployment.id), listed("beats ", deployment.beats),
                                  pictureOf(deployment.id), setsASide, side});
        }
        set.tokens.push_back({labelFor(withdrawal), listed("escapes ", rules.melee.escapes),
                              emblems::arrowBack(), setsASide, side});
    }
    return set;
}

}  // namespace adjutant::sweet
