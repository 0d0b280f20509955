#include "session/perform.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/consequences.h"
#include "campaign/battle/finding.h"
#include "campaign/time/upkeep.h"
#include "db/journal.h"
#include "model/parameters.h"
#include "session/request.h"

namespace adjutant {
namespace {

/// Each battle has its own dice, so that play at one table never changes the luck at another. The rest share
/// the referee's, unless an action that is waiting may have seen the next of those.
std::string streamFor(const Campaign& campaign, const Action& action, const Script& script) {
    if (const BattleState* battle =
            action.local ? battleOf(campaign, *action.local, script.arguments) : nullptr) {
        return fmt::format("battle-{}", numberOf(battle->id));
    }
    const PlaceId table = tableOf(campaign, action, script.arguments).value_or(PlaceId{});
    return script.overlaps ? fmt::format("table-{}", numberOf(table)) : "table";
}

/// A side that has lost all its units is still at the table, but one that has marched off is not.
std::set<SideId> sidesAttending(const Campaign& campaign, BattleId id) {
    std::set<SideId> sides;
    if (const BattleState* battle = campaign.battles.find(id)) {
        for (const Unit* unit : campaign.unitsAt({battle->place})) {
            if (battle->roll.contains(unit->id) ||
                (!unit->removed() && findById(battle->sides, unit->side) != nullptr)) {
                sides.insert(unit->side);
            }
        }
    }
    return sides;
}

constexpr const char* approvalKey = "referee-allows";

void seekApproval(const Stage& stage, const Action& action, const Script& script) {
    std::vector<std::string> figures;
    for (const auto& [name, value] : typedArguments(stage.campaign, action.spec, script.arguments)) {
        // What a side settles before a battle is kept even from the referee's screen.
        if (!isReference(*action.spec.find(name)) && action.remit.role != Remit::Role::Prepares) {
            figures.push_back(value == "yes" ? name : fmt::format("{} {}", name, value));
        }
    }
    const std::string summary = summarise(stage.campaign, action.spec, script.arguments);
    const Values wording{{"player", nameOf(script.by, stage.campaign)},
                         {"action", figures.empty() ? summary : summary + ", " + join(figures)}};
    if (stage.referee.ask({approvalKey, {}, Pick{{"allow", "refuse"}}, wording}).value != 0) {
        throw NotAllowed{};
    }
}

}  // namespace

Performance perform(const LoadedRules& rules, const Campaign& campaign, Script script,
                    const Direction& direction) {
    Performance done{.campaign = campaign, .script = std::move(script)};
    const Action& action = rules.findAction(done.script.action);
    const std::string stream = streamFor(campaign, action, done.script);
    TableReferee referee(done.script, {.campaign = done.campaign,
                                       .phrases = rules.phrases,
                                       .dice = direction.dice.value_or(campaign.dice(stream)),
                                       .whims = {campaign.seed, fmt::format("whims-{}", direction.number)},
                                       .direction = direction});
    Stage stage{done.campaign, *rules.game, done.script.arguments, referee, campaign};
    const bool needsApproval =
        direction.needsApproval || std::ranges::count(done.script.asked, approvalKey, &Asked::key) > 0;
    try {
        if (needsApproval) {
            seekApproval(stage, action, done.script);
        }
        action.run(stage);
        // A unit that is merged into another has not been lost.
        if (action.spec.name != "merge") {
            followUpLosses(stage, campaign);
        }
        keepUp(stage);
        done.warnings = referee.leftOvers();
        done.campaign.keep(stream, referee.dice());
    } catch (const NeedsAnswer&) {
        done.questions = referee.openPrompts();
    } catch (const LostTheThread&) {
        done.outOfStep = true;
    }
    if (done.outOfStep || !referee.tidyScript()) {
        done.outOfStep = true;
        done.questions.clear();
    }
    done.events = referee.events();
    done.answers = referee.answers();
    std::erase_if(done.answers, [](const Answered& each) { return each.key == approvalKey; });
    done.diceUsed = referee.diceUsed();
    done.battle = stage.battle;
    if (stage.battle) {
        done.present = sidesAttending(campaign, *stage.battle);
        done.present.merge(sidesAttending(done.campaign, *stage.battle));
    }
    done.table = stage.battle ? byId(std::as_const(done.campaign.battles), *stage.battle).place : stage.table;
    // The place of a meeting on a road is not there until the action has finished.
    if (!done.table || campaign.places.find(*done.table) == nullptr) {
        done.table = tableOf(campaign, action, done.script.arguments);
    }
    return done;
}

db::Step stepOf(const LoadedRules& rules, const Campaign& before, const Performance& done) {
    const Script& script = done.script;
    db::Step step{.action = script.action,
                  .summary = summarise(before, rules.findAction(script.action).spec, script.arguments),
                  .battle = done.battle};
    if (done.battle) {
        step.bound = byId(done.campaign.battles, *done.battle).bound;
    }
    std::ranges::transform(done.present, std::back_inserter(step.present), numberOf<SideId>);
    return step;
}

}  // namespace adjutant
