#include "campaign/actions.h"

#include "campaign/battle/battles.h"
#include "campaign/battle/board_actions.h"
#include "campaign/battle/boards.h"
#include "campaign/battle/by_hand.h"
#include "campaign/battle/dice_tray.h"
#include "campaign/battle/gaps.h"
#include "campaign/battle/on_paper.h"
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
#include "model/effects.h"

namespace adjutant {

std::vector<Action> actionsOf(const Game& game) {
    std::vector<Action> actions;
    for (const BattleAction& action : game.spec().actions) {
        actions.push_back(inItsBattle(action));
    }
    for (const BattleAction& action : game.spec().campaign->actions) {
        actions.push_back(inItsBattle(action));
    }
    for (const auto& group :
         {battleActions(), actionsByHand(game), boardActions(game), musterActions(game.spec()),
          gapActions(game.spec()), orderActions(game.spec()), clockActions(game.spec()), meetingActions(),
          std::vector{shareOutAction(), mergeAction(), generateArmyAction()}, paperActions(game.spec()),
          editingActions(game.spec()), mapActions()}) {
        actions.insert(actions.end(), group.begin(), group.end());
    }
    actions.push_back(throwAction(game.spec()));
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
    phrases.merge(throwPhrases());
    phrases.merge(ruleChangePhrases());
    return phrases;
}

}  // namespace adjutant
