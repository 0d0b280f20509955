// A game that is all in its rule file must not hold a key that it ignores.
#include "base/text.h"
#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "model/kit.h"
#include "model/parameters.h"
#include "rules/games.h"
#include "rules/own/own_game.h"
#include "support/boards.h"
#include "support/own_games.h"

namespace adjutant::testing {
namespace {

std::string describe(const std::vector<Parameter>& parameters) {
    std::string text;
    for (const Parameter& each : parameters) {
        text += each.name + each.help + expectation(each) + std::to_string(each.usual) + "\n";
    }
    return text;
}

/// What the forms, menus and sheets say before anything is done.
std::string formsAndSheets(const Skirmish& field) {
    const GameSpec& game = field.rules().game->spec();
    std::string text = game.title + game.credit + std::to_string(game.common.army.formations) +
                       std::to_string(game.common.army.formationUnits);
    for (const Action& action : field.rules().actions) {
        text += action.spec.help + action.spec.shortcut + describe(action.spec.parameters);
    }
    for (const auto& [type, listing] : game.common.army.listings) {
        text += ::testing::PrintToString(listing.otherNames) + std::to_string(listing.share);
    }
    for (const Unit& unit : field.campaign().forces.units) {
        const Sheet sheet = field.rules().game->sheet(unit);
        text += field.rules().game->isMounted(unit) ? "rides" : "walks";
        text += field.rules().game->isArtillery(unit) ? "last" : "first";
        for (const SheetRow& row : sheet.rows) {
            text += row.label + ":" + std::to_string(row.boxes) + ":" + row.aside;
        }
        for (const SheetFact& fact : sheet.facts) {
            text += toText(fact.value);
        }
        for (const SheetTrack& track : sheet.tracks) {
            text += std::to_string(track.boxes) + ":" + std::to_string(track.row);
        }
    }
    const View view = viewOf(field.campaign(), *field.rules().game, std::nullopt);
    for (const UnitView& unit : view.units) {
        text += unit.typeName;
    }
    for (const Officer& officer : view.officers) {
        for (const auto& [name, value] : officer.values) {
            text += toText(value);
        }
    }
    return text + describe(game.unitStates);
}

std::string referenceOf(const RuleBook& book) {
    std::string text;
    for (const Topic& topic : makeGame(book)->kit({RuleQuoter(book, {}), {SideId{1}, SideId{2}}}).reference) {
        text += topic.title + join(topic.lines);
    }
    return text;
}

/// Says yes to everything, and keeps what it is told.
class EagerReferee : public Referee {
public:
    Answer ask(const Question& question) override {
        return isChance(question) ? answerByChance(question, dice_) : Answer{.value = 1};
    }
    void tell(const Event& event) override { told.push_back(event); }

    std::vector<Event> told;

private:
    Dice dice_{1, "eager"};
};

/// Horse charging a square, which a battle that plays itself seldom brings about.
std::string chargeOnASquare(Skirmish field) {
    field.act("begin place=Altbruck");
    auto [battle, arguments] = field.setUp("charge unit=e3 target=d1");
    EagerReferee referee;
    field.rules().findAction("charge").local->rule(battle, arguments, referee);
    std::string text;
    for (const Line& line : narrate(referee.told, field.rules().phrases, {})) {
        text += line.text;
    }
    return text;
}

/// Shows `watch` a whole campaign, a move at a time, for as long as it says to go on.
void playCampaign(const RuleBook& book, int seed, const std::function<bool(const std::string&)>& watch) {
    const bool plain = book.game == "plain";
    Skirmish field = plain ? Skirmish(book, seed, plainRoster) : twoBridges(book, seed);
    if (!plain) {
        field.act("add-officer side=Duchy name=Spare");
        field.act("set officer='General of the Van' field=status value=killed");
        field.act("set unit=e1 field=experience value=1");
        field.act("march unit=e7 to=Kornhaus");
        field.act("advance bounds=3");           // so that Kornhaus has a holder
        field.act("march unit=e7 to=Neubruck");  // to arrive in the phase that moves marches
        field.act("set side=Duchy field=supplies value=0");
        field.act("set field=bounds-a-day value=2");
    }
    bool goesOn = watch(formsAndSheets(field)) && (plain || watch(chargeOnASquare(field)));
    for (Account move; goesOn && move.action != "end";) {
        move = field.playOneMove();
        const View view = viewOf(field.campaign(), *field.rules().game, std::nullopt);
        goesOn = watch(move.text + (view.battles.empty() ? "" : view.battles.front().situation.allows));
    }
}

/// Other values, the likeliest to show first. None stands for taking the key out.
std::vector<std::optional<RuleValue>> changesTo(const RuleValue& value) {
    if (const int* number = std::get_if<int>(&value)) {
        return {(*number * 2) + 1, *number - 1, 1};
    }
    const auto& text = std::get<std::string>(value);
    std::vector<std::optional<RuleValue>> changes{"x " + text, text + " and no", "no", "enemy", "side"};
    if (const std::size_t digit = text.find_first_of("0123456789"); digit != std::string::npos) {
        changes.insert(changes.begin(), std::string(text).replace(digit, 1, text[digit] == '9' ? "8" : "9"));
    }
    changes.emplace_back();
    return changes;
}

class OwnKeys : public ::testing::TestWithParam<std::string> {
protected:
    bool playsDifferently(const RuleBook& changed, int seed) {
        std::vector<std::string>& usual = usual_[seed];
        if (usual.empty()) {
            playCampaign(book, seed, [&](const std::string& move) {
                usual.push_back(move);
                return true;
            });
        }
        std::size_t same = 0;
        // A roster or an order that the changed rules refuse is a difference too.
        refusalOf([&] {
            playCampaign(changed, seed, [&](const std::string& move) {
                const bool agrees = same < usual.size() && move == usual[same];
                same += agrees ? 1U : 0U;
                return agrees;
            });
        });
        return same < usual.size();
    }

    bool matters(const Rule& rule) {
        if (rule.key.starts_with("actions.") &&
            (rule.key.ends_with(".reference") || rule.key.ends_with(".hidden"))) {
            RuleBook without = book;
            std::erase(without.rules, rule);
            return referenceOf(without) != referenceOf(book);
        }
        std::vector<RuleBook> sound;
        for (const std::optional<RuleValue>& value : changesTo(rule.value)) {
            RuleBook changed = book;
            changed.change(rule.key, value.value_or(rule.value));
            std::erase_if(changed.rules, [&](const Rule& each) { return !value && each.key == rule.key; });
            if (changed == book) {
                continue;
            }
            if (refusalOf([&] { makeGame(changed); }).empty()) {
                if (playsDifferently(sound.emplace_back(changed), 1)) {
                    return true;
                }
            } else if (!value) {
                return true;  // other rules cannot do without it
            }
        }
        for (int seed = 2; seed <= 30; ++seed) {
            if (std::ranges::any_of(
                    sound, [&](const RuleBook& changed) { return playsDifferently(changed, seed); })) {
                return true;
            }
        }
        return false;
    }

    RuleBook book = builtInRules(GetParam());

private:
    std::map<int, std::vector<std::string>> usual_;
};

TEST_P(OwnKeys, EachChangesATranscriptAFormASheetOrTheReference) {
    ASSERT_FALSE(playsDifferently(book, 1));
    for (const Rule& rule : book.rules) {
        // Those that every game has are tried with the other games'.
        if (!rule.key.starts_with("campaign.") && !rule.key.starts_with("gaps.")) {
            EXPECT_TRUE(matters(rule)) << rule.key;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(BuiltIn, OwnKeys, ::testing::ValuesIn(gamesWhere(own::isWholeGame)));

}  // namespace
}  // namespace adjutant::testing
