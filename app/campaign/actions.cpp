#include "campaign/actions.h"

#include <algorithm>

#include "campaign/battle/battles.h"
#include "campaign/battle/board_actions.h"
#include "campaign/battle/boards.h"
#include "campaign/battle/by_hand.h"
#include "campaign/battle/corrections.h"
#include "campaign/battle/dice_tray.h"
#include "campaign/battle/gaps.h"
#include "campaign/battle/on_paper.h"
#include "campaign/battle/scenarios.h"
#include "campaign/battle/share_out.h"
#include "campaign/edit/army_generator.h"
#include "campaign/edit/editing.h"
#include "campaign/edit/map_editing.h"
#include "campaign/edit/muster.h"
#include "campaign/edit/rule_changes.h"
#include "campaign/march/march_wording.h"
#include "campaign/march/meetings.h"
#include "campaign/march/merging.h"
#include "campaign/march/orders.h"
#include "campaign/time/clock.h"
#include "campaign/war/alliances.h"
#include "campaign/war/money.h"
#include "campaign/war/order_book.h"
#include "campaign/war/settling.h"
#include "campaign/war/sieges.h"
#include "campaign/war/turn.h"
#include "campaign/war/war_wording.h"
#include "model/effects.h"

namespace adjutant {

namespace {

using ActionGroups = std::vector<std::vector<Action>>;

ActionGroups actionsOfLinkedTables(const Game& game) {
    const GameSpec& spec = game.spec();
    return {
        battleActions(),     actionsByHand(game),  boardActions(game),
        musterActions(spec), gapActions(spec),     orderActions(spec),
        clockActions(spec),  meetingActions(),     {shareOutAction(), mergeAction(), generateArmyAction()},
        paperActions(spec),  editingActions(spec), mapActions()};
}

/// What a war adds gives way to a rule file's own action of the same name.
ActionGroups actionsOfAWar(const Game& game, const WarRules& war, const std::vector<Action>& own) {
    const GameSpec& spec = game.spec();
    ActionGroups groups{orderBookActions(spec), turnActions(war), settlingActions(spec),
                        allianceActions(spec)};
    if (war.sieges) {
        groups.push_back(siegeActions());
    }
    if (war.money) {
        groups.push_back(moneyActions(spec));
    }
    for (std::vector<Action>& group : groups) {
        std::erase_if(group, [&](const Action& action) {
            return action.remit.scope == Remit::Scope::Map &&
                   std::ranges::any_of(
                       own, [&](const Action& each) { return each.spec.name == action.spec.name; });
        });
    }
    groups.insert(groups.end(), {actionsByHand(game),
                                 boardActions(game),
                                 musterActions(spec),
                                 gapActions(spec),
                                 {mergeAction(), generateArmyAction(), paperActions(spec).back()},
                                 editingActions(spec),
                                 mapActions()});
    return groups;
}

}  // namespace

std::vector<Action> actionsOf(const Game& game) {
    std::vector<Action> actions;
    for (const BattleAction& action : game.spec().actions) {
        actions.push_back(inItsBattle(action));
    }
    for (const BattleAction& action : game.spec().campaign->actions) {
        actions.push_back(inItsBattle(action));
    }
    const std::optional<WarRules>& war = game.spec().campaign->war;
    for (const std::vector<Action>& group :
         war ? actionsOfAWar(game, *war, actions) : actionsOfLinkedTables(game)) {
        actions.insert(actions.end(), group.begin(), group.end());
    }
    actions.push_back(throwAction(game.spec()));
    for (const Action& action : scenarioActions(game.spec())) {
        if (std::ranges::none_of(actions,
                                 [&](const Action& own) { return own.spec.name == action.spec.name; })) {
            actions.push_back(action);
        }
    }
    return actions;
}

Phrasebook phrasesOf(const Game& game) {
    Phrasebook phrases = game.spec().phrases;
    phrases.merge(Phrasebook(game.spec().campaign->phrases));
    phrases.merge(effectPhrases(game.spec().words));
    phrases.merge(battlePhrases(game.spec().words));
    phrases.merge(phrasesByHand(game.spec().words));
    phrases.merge(editingPhrases());
    phrases.merge(gapPhrases());
    phrases.merge(boardPhrases());
    phrases.merge(musterPhrases());
    phrases.merge(marchPhrases(game.spec().words));
    phrases.merge(warPhrases(game.spec().words));
    phrases.merge(throwPhrases());
    phrases.merge(scenarioPhrases(game.spec().words));
    phrases.merge(correctionPhrases(game.spec().words));
    phrases.merge(ruleChangePhrases());
    return phrases;
}

}  // namespace adjutant
