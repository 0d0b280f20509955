#include "campaign/battle/scenarios.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/battle/battles.h"
#include "campaign/battle/finding.h"
#include "campaign/battle/judging.h"
#include "model/parameters.h"
#include "model/positions.h"

namespace adjutant {
namespace {

constexpr std::size_t mostFeatures = 200;

Place& tableMeant(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const std::optional<PlaceId> place = stage.arguments.findId<PlaceId>("place");
    if (!place && campaign.places.size() > 1) {
        throw Refusal("There are several tables. Say which with 'place'.");
    }
    stage.table = place.value_or(campaign.places.front().id);
    if (const BattleState* battle = campaign.battleAt(stage.table)) {
        stage.battle = battle->id;
    }
    return byId(campaign.places, *stage.table);
}

Feature& featureNamed(Scenario& scenario, const std::string& typed, bool objective) {
    std::vector<Feature*> among;
    std::vector<std::string> names;
    for (Feature& feature : scenario.features) {
        if (!objective || feature.points > 0) {
            among.push_back(&feature);
            names.push_back(feature.name);
        }
    }
    return *among[onlyMatch(matchNames(typed, names), typed, names, objective ? "objective" : "feature")];
}

void brief(Stage& stage) {
    Place& place = tableMeant(stage);
    Scenario& scenario = place.scenario;
    scenario.briefing =
        stage.arguments.values().find(Key<std::string>{"briefing"}).value_or(scenario.briefing);
    scenario.lastBound = stage.arguments.number("last-bound").value_or(scenario.lastBound);
    Values told{{"place", place.name}};
    if (scenario.lastBound > 0) {
        told.put("last", scenario.lastBound);
    }
    stage.referee.tell({.kind = "scenario-set", .values = told});
}

void sketch(Stage& stage) {
    Scenario& scenario = tableMeant(stage).scenario;
    std::string name = stage.arguments.text("name");
    if (stage.arguments.yes("remove")) {
        name = featureNamed(scenario, name, false).name;
        std::erase_if(scenario.features, [&](const Feature& each) { return each.name == name; });
    } else {
        writeFeature(scenario, stage.arguments);
    }
    stage.referee.tell({.kind = stage.arguments.yes("remove") ? "feature-removed" : "feature-drawn",
                        .values = {{"name", name}}});
}

void takeObjective(Stage& stage) {
    Feature& objective = featureNamed(tableMeant(stage).scenario, stage.arguments.text("name"), true);
    objective.holder = stage.arguments.findId<SideId>("holder");
    tellHolder(stage, objective);
}

void freshen(Unit& unit, const Game& game, const Values& deployment) {
    for (const SheetTrack& track : game.sheet(unit).tracks) {
        unit.values.erase(track.usedKey);
    }
    unit.strength = unit.fullStrength;
    unit.rest = 0;
    if (game.board() == nullptr) {
        return;
    }
    takeOffBoard(unit);
    const std::vector<std::string> post =
        split(deployment.get(Key<std::string>{std::to_string(numberOf(unit.id))}), " ");
    if (const std::optional<Square> square = post.empty() ? std::nullopt : squareNamed(post.front());
        square && game.board()->spec().size.holds(*square)) {
        putOn(unit, *square);
        if (const std::optional<Facing> facing = post.size() > 1 ? facingNamed(post.back()) : std::nullopt) {
            turnTo(unit, *facing);
        }
    }
}

void rematch(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const PlaceId table = tableMeant(stage).id;
    if (!campaign.roads.empty()) {
        stage.referee.object({"losses last", "In a campaign the survivors keep their losses."});
    }
    if (campaign.battleAt(table) != nullptr) {
        endBattle(stage, table, "draw");
    }
    Place& place = byId(campaign.places, table);
    place.mustLeave.clear();
    for (Feature& feature : place.scenario.features) {
        feature.holder.reset();
    }
    const Values deployment = place.scenario.deployment;
    std::set<std::optional<FormationId>> formations;
    for (Unit* unit :
         campaign.forces.units.editWhere([&](const Unit& each) { return each.place == table; })) {
        freshen(*unit, stage.game, deployment);
        formations.insert(unit->formation);
    }
    for (Officer* officer : campaign.forces.officers.editWhere([&](const Officer& each) {
             return each.status != OfficerStatus::Active && each.formation &&
                    formations.contains(each.formation);
         })) {
        // One who has been replaced comes back as a spare.
        officer->side = byId(std::as_const(campaign.forces.formations), *officer->formation).side;
        officer->formation =
            campaign.forces.commanderOf(*officer->formation) == nullptr ? officer->formation : std::nullopt;
        officer->status = OfficerStatus::Active;
        officer->place = table;
    }
    stage.referee.tell({.kind = "rematch"});
    beginBattle(stage, table, true);
}

}  // namespace

void writeFeature(Scenario& scenario, const Arguments& arguments) {
    const std::string name = arguments.text("name");
    auto known =
        std::ranges::find(scenario.features, fold(name), [](const Feature& each) { return fold(each.name); });
    if (known == scenario.features.end()) {
        if (scenario.features.size() >= mostFeatures) {
            throw Refusal(fmt::format("A sketch has {} features at most. Remove one first.", mostFeatures));
        }
        known = scenario.features.insert(known, {name, featureKinds().front(), 45, 45, 10, 10});
    }
    Feature& feature = *known;
    feature.kind = arguments.values().find(Key<std::string>{"kind"}).value_or(feature.kind);
    for (const auto& [key, figure] : {std::pair{"x", &feature.x},
                                      {"y", &feature.y},
                                      {"width", &feature.width},
                                      {"depth", &feature.depth},
                                      {"points", &feature.points}}) {
        *figure = arguments.number(key).value_or(*figure);
    }
    feature.side =
        arguments.values().find("side") != nullptr ? arguments.findId<SideId>("side") : feature.side;
    for (const auto& [from, length] : {std::pair{&feature.x, &feature.width}, {&feature.y, &feature.depth}}) {
        *length = std::clamp(*from + *length, 0, Feature::across) - *from;
        if (!feature.isLine() && *length < 0) {
            *from += *length;
            *length = -*length;
        }
    }
}

std::vector<Action> scenarioActions(const GameSpec& game) {
    constexpr int across = Feature::across;
    const Parameter table = tableParameter("The table, if there are several");
    return {{{"scenario",
              "Give a table its briefing and its last " + game.words.bound,
              {clearable({"briefing", Parameter::Kind::Text, "What the battle is about"}),
               numberParameter("last-bound", "The last to be played; 0 for none", 0, 9999), table},
              "",
              true},
             brief},
            {{"feature",
              "Draw something on the sketch of a table, or change it",
              {required({"name", Parameter::Kind::Name, "Its name"}),
               wordParameter("kind", "What it is", featureKinds()),
               numberParameter("x", "From the west edge, in hundredths of the table", 0, across),
               numberParameter("y", "From the north edge, likewise", 0, across),
               numberParameter("width", "How far east it reaches", -across, across),
               numberParameter("depth", "How far south it reaches", -across, across),
               numberParameter("points", "What holding it at the end is worth", 0, 9999),
               clearable({"side", Parameter::Kind::Side, "Whose troops they are"}),
               yesNoParameter("remove", "Rub it out"), table},
              "",
              true},
             sketch},
            {{"objective",
              "Say who holds an objective",
              {required({"name", Parameter::Kind::Name, "The objective"}),
               {"holder", Parameter::Kind::Side, "The side; nobody if left out"},
               table},
              "",
              true},
             takeObjective,
             remits::ruling.needing(Remit::Needs::Objectives)},
            {{"rematch", "Fight the battle again at full strength", {table}, "", true},
             rematch,
             remits::ruling.needing(Remit::Needs::BattleOver)}};
}

Phrasebook scenarioPhrases(const Vocabulary& words) {
    return {
        {"scenario-set",
         {"The scenario at {place} is set.[ It ends after " + words.bound + " {last}.]", Tone::Note}},
        {"feature-drawn", {"The sketch shows {name}.", Tone::Note}},
        {"feature-removed", {"The sketch no longer shows {name}.", Tone::Note}},
        {"objective-held", {"{side} holds {name}, worth {points|point|points}.", Tone::Note}},
        {"objective-free", {"Nobody holds {name}.", Tone::Note}},
        {"rematch", {"A rematch. Rub out every loss, and put every model back where it began.", Tone::Order}},
        {"?holder", {"Who holds {objective}? It is worth {points|point|points}."}}};
}

}  // namespace adjutant
