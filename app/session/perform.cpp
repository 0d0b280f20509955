#include "session/perform.h"

#include <fmt/format.h>

#include "campaign/battle/battles.h"
#include "campaign/time/upkeep.h"

namespace adjutant {
namespace {

/// Each battle has its own dice, so that play at one table never changes the luck at another.
std::string streamFor(const Campaign& campaign, const Action& action, const Arguments& arguments) {
    const BattleState* battle = action.local ? battleOf(campaign, *action.local, arguments) : nullptr;
    return battle != nullptr ? fmt::format("battle-{}", numberOf(battle->id)) : "table";
}

}  // namespace

Performance perform(const LoadedRules& rules, Campaign campaign, Script script, const Direction& direction) {
    Performance done{.campaign = std::move(campaign), .script = std::move(script)};
    const Action& action = rules.findAction(done.script.action);
    const std::string stream = streamFor(done.campaign, action, done.script.arguments);
    TableReferee referee(done.script,
                         {.campaign = done.campaign,
                          .phrases = rules.phrases,
                          .dice = done.campaign.dice(stream),
                          .whims = {done.campaign.seed, fmt::format("whims-{}", direction.number)},
                          .unanswered = direction.unanswered,
                          .reply = direction.reply});
    Stage stage{done.campaign, *rules.game, done.script.arguments, referee};
    try {
        action.run(stage);
        if (done.campaign.whole) {
            keepUp(stage);
        }
        done.outOfStep = !referee.usedEveryAnswer();
        done.warnings = referee.leftOvers();
        done.campaign.keep(stream, referee.dice());
    } catch (const NeedsAnswer&) {
        done.question = referee.openPrompt();
    } catch (const LostTheThread&) {
        done.outOfStep = true;
    }
    done.events = referee.events();
    done.battle = stage.battle;
    return done;
}

}  // namespace adjutant
