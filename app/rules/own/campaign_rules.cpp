#include "rules/own/campaign_rules.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "model/parameters.h"
#include "rules/own/command_fields.h"
#include "rules/own/limits.h"
#include "rules/own/orders.h"
#include "rules/own/playbook_reader.h"
#include "rules/own/run.h"
#include "rules/own/war_reader.h"
#include "rules/own/wording.h"

namespace adjutant::own {
namespace {

using Runs = Procedure::Runs;

/// A day can end during a battle, and what befalls a side away from the table is no business of the enemy's.
class DiscreetReferee : public Referee {
public:
    DiscreetReferee(Referee& inner, const Phrasebook& phrases) : inner_(inner), phrases_(phrases) {}

    Answer ask(const Question& question) override { return inner_.ask(question); }

    void tell(const Event& event) override {
        if (opening) {
            inner_.tell(*std::exchange(opening, std::nullopt));
        }
        Event told = event;
        told.kind = phrases_.contains(privately(event.kind)) ? privately(event.kind) : event.kind;
        inner_.tell(told);
    }

    /// Told first, if anything is.
    std::optional<Event> opening;

private:
    Referee& inner_;
    const Phrasebook& phrases_;
};

void runAll(const Playbook& playbook, Runs when, Battle& battle, int day, Referee& referee) {
    DiscreetReferee discreet(referee, playbook.game.spec().campaign->phrases);
    if (when == Runs::EachDay) {
        discreet.opening = {.kind = "own-day", .values = {{"day", day}}};
    }
    for (const Procedure& procedure : playbook.procedures) {
        if (procedure.runs == when) {
            runForEach(playbook, procedure, battle, discreet, {}, day);
        }
    }
}

void mourn(const Playbook& playbook, Battle& battle, const Subject& lost, Referee& referee) {
    DiscreetReferee discreet(referee, playbook.game.spec().campaign->phrases);
    for (const Procedure& procedure : playbook.procedures) {
        if (procedure.runs == (lost.unit ? Runs::OnLosingAUnit : Runs::OnLosingAnOfficer)) {
            Run(playbook, battle, battle.open ? referee : discreet)
                .call(procedure, argumentsFor(procedure, lost.unit ? numberOf(*lost.unit)
                                                                   : numberOf(lost.officer.value())));
        }
    }
}

WarRules::Occasion warOccasionOf(const std::shared_ptr<const Playbook>& playbook,
                                 const Procedure& procedure) {
    return [playbook, &procedure](Battle& battle, Referee& referee) {
        DiscreetReferee discreet(referee, playbook->game.spec().campaign->phrases);
        runForEach(*playbook, procedure, battle, discreet);
    };
}

void joinWar(const std::shared_ptr<const Playbook>& playbook, WarRules& war) {
    for (const Procedure& procedure : playbook->procedures) {
        if (procedure.runs == Runs::EachWarTurn) {
            war.eachTurn = [playbook](Battle& battle, Referee& referee) {
                runAll(*playbook, Runs::EachWarTurn, battle, 0, referee);
            };
        } else if (procedure.runs == Runs::OnADate) {
            war.byTurn.emplace(procedure.turn, warOccasionOf(playbook, procedure));
        } else if (procedure.runs == Runs::OnAnEventCard) {
            war.cards.push_back({procedure.id, procedure.copies, warOccasionOf(playbook, procedure)});
        }
    }
}

bool isDeclared(const GameSpec& game, Sort owner, const std::string& name) {
    const auto among = [&](const std::vector<Parameter>& declared) {
        return std::ranges::count(declared, name, &Parameter::name) > 0;
    };
    if (owner == Sort::Unit) {
        return among(game.unitRatings) || among(game.unitStates) ||
               std::ranges::count(game.traits, name) > 0 || name == "mounted" || name == "artillery";
    }
    return owner == Sort::Side && (among(game.sideOptions) || among(game.counters));
}

}  // namespace

void readCounters(const Section& file, const GameSpec& game, std::vector<Parameter>* ofBattle) {
    CampaignRules& rules = *game.campaign;
    readWar(file, game);
    std::vector lists{&rules.sideCounters, &rules.placeCounters, &rules.unitCounters};
    std::vector owners{Sort::Side, Sort::Place, Sort::Unit};
    std::vector<std::string> holders{"side", "place", "unit"};
    if (ofBattle != nullptr) {
        lists.push_back(ofBattle);
        owners.push_back(Sort::Side);
        holders.emplace_back("side in a battle");
    }
    if (rules.war) {
        lists.push_back(&rules.war->counters);
        owners.push_back(Sort::War);
        holders.emplace_back("war");
    }
    const Section counters = file.at("counters");
    for (const std::string& name : counters.names(limits::list)) {
        const Section section = counters.at(name);
        section.require(section.has("on"), "on",
                        fmt::format("Say what it is kept on: {}.", listOf(holders, "or")));
        const std::size_t holder = section.word("on", holders);
        const int least = section.number("least", -limits::number, limits::number, 0);
        Parameter counter =
            numberParameter(name, section.text("help", labelFor(name)), least,
                            section.number("most", least, limits::number, std::max(least, 9999)));
        counter.usual =
            section.number("start", counter.least, counter.most, std::clamp(0, counter.least, counter.most));
        section.require(
            !isStandardField(owners.at(holder), name) && !isDeclared(game, owners.at(holder), name), "",
            fmt::format("The game already gives {} something of this name. Choose another.",
                        nounFor(owners.at(holder))));
        lists.at(holder)->push_back(counter);
    }
}

void joinCampaign(const Section& file, const std::shared_ptr<const Playbook>& playbook) {
    const GameSpec& game = playbook->game.spec();
    const auto occasion = [&](Runs when) -> CampaignRules::Occasion {
        if (std::ranges::count(playbook->procedures, when, &Procedure::runs) == 0) {
            return {};
        }
        return [playbook, when](Battle& battle, int day, Referee& referee) {
            runAll(*playbook, when, battle, day, referee);
        };
    };
    game.campaign->afterBattle = occasion(Runs::AfterBattle);
    game.campaign->eachDay = occasion(Runs::EachDay);
    if (std::ranges::any_of(playbook->procedures, [](const Procedure& each) {
            return each.runs == Runs::OnLosingAUnit || each.runs == Runs::OnLosingAnOfficer;
        })) {
        game.campaign->afterLoss = [playbook](Battle& battle, const Subject& lost, Referee& referee) {
            mourn(*playbook, battle, lost, referee);
        };
    }
    game.campaign->phrases = wording(game.words);
    if (game.campaign->war) {
        joinWar(playbook, *game.campaign->war);
        readWarVictory(file, playbook);
    }
}

void addCampaignRules(RuleReader& reader, const Game& game) {
    const Section file(reader);
    readCounters(file, game.spec(), nullptr);
    const auto playbook = std::make_shared<Playbook>(Playbook{game, glossaryOf(game)});
    readProcedures(file, {}, *playbook);
    joinCampaign(file, playbook);
    game.spec().campaign->actions = ordersIn(playbook);
}

}  // namespace adjutant::own
