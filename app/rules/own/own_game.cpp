#include "rules/own/own_game.h"

#include <algorithm>
#include <map>
#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "model/turns.h"
#include "rules/own/activation.h"
#include "rules/own/auto_player.h"
#include "rules/own/campaign_rules.h"
#include "rules/own/command_fields.h"
#include "rules/own/orders.h"
#include "rules/own/pack.h"
#include "rules/own/playbook_reader.h"
#include "rules/own/run.h"
#include "rules/own/troops.h"
#include "rules/own/turn_order.h"
#include "rules/own/victory.h"

namespace adjutant::own {
namespace {

using Runs = Procedure::Runs;

Vocabulary readWords(const Section& section, bool byCards) {
    Vocabulary words{.card = byCards ? "card" : "phase"};
    for (const auto& [key, word] : {std::pair{"formation", &words.formation},
                                    {"turn", &words.bound},
                                    {"box", &words.box},
                                    {"boxes", &words.boxes}}) {
        *word = section.text(key, *word);
        section.require(word->find_first_of("{}[]|:") == std::string::npos, key,
                        "Give a plain word, with no brackets, bars or colons.");
    }
    return words;
}

class OwnGame : public Game {
public:
    OwnGame(const std::string& id, RuleReader& reader) : OwnGame(id, reader, Section(reader)) {}

    [[nodiscard]] const GameSpec& spec() const override { return spec_; }

    void complete(Unit& unit, Dice& /*dice*/) const override {
        if (unit.fullStrength == 0) {
            unit.fullStrength = troops_.boxesOf(unit);
        }
        troops_.armoury.check(weaponsIn(troops_.outfitted(unit, outfit::weapons), 1));
    }

    [[nodiscard]] std::vector<std::string> warnings(const Forces& forces, SideId side) const override {
        if (troops_.pointsLimit == 0) {
            return {};
        }
        // In a war each player brings an army. At one table they share their side's.
        const bool byPlayer = spec_.campaign && spec_.campaign->war;
        std::map<std::string, std::pair<std::string, std::int64_t>> armies;
        for (const Unit& unit : forces.units) {
            if (unit.side == side) {
                const std::string& owner =
                    byPlayer && !unit.player.empty() ? unit.player : forces.nameOf(side);
                armies.try_emplace(fold(owner), owner, 0).first->second.second +=
                    troops_.pointsOf(unit).value_or(0);
            }
        }
        std::vector<std::string> found;
        for (const auto& [owner, points] : armies | std::views::values) {
            if (points > troops_.pointsLimit) {
                found.push_back(fmt::format("{} comes to {} points, which is {} over the limit of {}.", owner,
                                            points, points - troops_.pointsLimit, troops_.pointsLimit));
            }
        }
        return found;
    }

    void complete(Officer& officer, Dice& /*dice*/) const override {
        for (const Rating& rating : troops_.officerRatings) {
            if (officer.values.find(rating.declared.name) == nullptr) {
                officer.values.put(rating.declared.name, valueOf(rating.declared, rating.declared.usual));
            }
        }
    }

    [[nodiscard]] Sheet sheet(const Unit& unit) const override { return troops_.sheetOf(unit); }
    [[nodiscard]] Kit kit(const KitOrder& order) const override {
        return kitOf(troops_, sequence_, *playbook_, defeats_, order);
    }
    [[nodiscard]] bool isMounted(const Unit& unit) const override { return troops_.isSo(unit, "mounted"); }
    [[nodiscard]] bool isArtillery(const Unit& unit) const override {
        return troops_.isSo(unit, "artillery");
    }

    [[nodiscard]] Pace paceOf(const Card& card) const override {
        const Phase* phase = sequence_.find(card);
        return phase != nullptr && phase->marches ? pace_ : Pace{};
    }

    [[nodiscard]] Deck clockDeck(const std::vector<SideId>& sides) const override {
        return sequence_.deckFor(sides);
    }

    void open(Battle& battle, Referee& referee) const override {
        if (sequence_.byCards) {
            sequence_.shuffle(battle);
        }
        for (const BattleSide& side : battle.sides) {
            for (const Parameter& counter : spec_.counters) {
                battle.countersOf(side.id).put(counter.name, counter.usual);
            }
            for (const DeckRules& deck : playbook_->decks) {
                dealTo(battle, deck, side.id, deck.hand, referee);
            }
        }
        setOff(Runs::AtBattle, battle, referee);
    }

    [[nodiscard]] Situation situation(const Battle& battle) const override {
        return situationOf(battle, sequence_, *playbook_);
    }

    [[nodiscard]] Proposal propose(const Battle& battle, Dice& dice) const override {
        return proposeAction(battle, sequence_, *playbook_, dice);
    }

private:
    OwnGame(const std::string& id, RuleReader& reader, const Section& file)
        : troops_(readTroops(file)), sequence_(readSequence(file)), pace_(readTurnPace(reader)) {
        spec_.id = id;
        spec_.title = file.text("title");
        spec_.credit = file.text("credit");
        spec_.words = readWords(file.at("words"), sequence_.byCards);
        spec_.common = CommonRules::read(reader);
        troops_.declare(spec_);
        std::vector<Parameter> ofBattle;
        readCounters(file, spec_, &ofBattle);
        spec_.counters = ofBattle;
        spec_.countersShown = ofBattle.size();
        playbook_ =
            std::make_shared<Playbook>(Playbook{*this, glossaryOf(*this), readDecks(file.at("decks"))});
        playbook_->troops = &troops_;
        troops_.explain(playbook_->glossary);
        addCounts(playbook_->glossary);
        readProcedures(file, idsOf(sequence_.phases), *playbook_);
        joinCampaign(file, playbook_);
        defeats_ = readDefeats(file, playbook_->glossary);
        if (!defeats_.empty()) {
            spec_.defeatOf = std::bind_front(defeatAmong, std::cref(defeats_));
        }
        declareActions();
    }

    void declareActions() {
        spec_.decks = idsOf(playbook_->decks);
        if (sequence_.byCards) {
            spec_.decks.insert(spec_.decks.begin(), sequenceDeck);
        }
        spec_.turnIsByPhases = !sequence_.byCards;
        spec_.actions = ordersIn(playbook_, std::bind_front(outOfTurn, std::cref(sequence_)),
                                 [this](const Procedure& procedure, Battle& battle, const Subject& actor) {
                                     if (const Phase* phase = sequence_.find(battle.phase);
                                         phase != nullptr && !procedure.phases.empty()) {
                                         takeTheGo(*phase, battle, actor);
                                     }
                                 });
        spec_.actions.insert(spec_.actions.begin(), {.spec = sequence_.action(),
                                                     .rule = std::bind_front(&OwnGame::advance, this),
                                                     .remit = remits::turn});
    }

    Verdict advance(Battle& battle, const Arguments& arguments, Referee& referee) const {
        const bool opensTurn = sequence_.advance(battle, arguments, referee);
        for (const State& state : troops_.states) {
            if (state.lasts == State::Lasts::Phase || (state.lasts == State::Lasts::Turn && opensTurn)) {
                for (Unit& unit : battle.forces.units) {
                    unit.values.erase(state.declared.name);
                }
            }
        }
        if (opensTurn) {
            setOff(Runs::AtTurn, battle, referee);
        }
        setOff(Runs::AtPhase, battle, referee);
        return {};
    }

    void setOff(Runs when, Battle& battle, Referee& referee) const {
        const auto acts = [&](SideId side) { return when != Runs::AtPhase || sequence_.isFor(battle, side); };
        for (const Procedure& procedure : playbook_->procedures) {
            if (procedure.runs == when &&
                (when != Runs::AtPhase || procedure.phases.front() == sequence_.find(battle.phase)->id)) {
                runForEach(*playbook_, procedure, battle, referee, acts);
            }
        }
    }

    Troops troops_;
    Sequence sequence_;
    Pace pace_;
    std::vector<Need> defeats_;
    GameSpec spec_;
    std::shared_ptr<Playbook> playbook_;
};

}  // namespace

bool isWholeGame(const RuleBook& book) {
    return book.find("title") != nullptr;
}

std::shared_ptr<const Game> makeGame(const std::string& id, RuleReader& reader) {
    return std::make_shared<const OwnGame>(id, reader);
}

}  // namespace adjutant::own
