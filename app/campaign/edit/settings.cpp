#include "campaign/edit/settings.h"

#include "campaign/edit/editors.h"
#include "campaign/view/counters.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

std::string allOrSome(std::size_t count, std::size_t outOf, const std::string& all) {
    if (count == 0) {
        return "program";
    }
    return count == outOf ? all : "mixed";
}

Parameter openingField() {
    return wordParameter(options::opening.name, "Whether battles open with the Gap Game",
                         {"deployed", options::byGaps});
}

}  // namespace

std::vector<Parameter> optionFields() {
    return {numberParameter(options::boundsADay.name, "Bounds in a day; 0 for no calendar", 0, 1000),
            numberParameter(options::restPhases.name, "Phases spent halted that restore a box; 0 for never",
                            0, 1000),
            numberParameter(options::returningShare.name, "Percent of a battle's losses that return after it",
                            0, 100),
            numberParameter(options::promotionChance.name,
                            "Percent chance that a poor officer improves after a victory", 0, 100)};
}

std::vector<Parameter> settingFields(const GameSpec& game) {
    std::vector<Parameter> fields{
        {"title", Parameter::Kind::Name, "The campaign's name"},
        {"scale", Parameter::Kind::Name, "inches, or the centimetres that stand for one inch"},
        wordParameter("dice", "Who throws every side's dice", {"program", "players"}),
        openingField(),
    };
    if (!game.decks.empty()) {
        fields.push_back(
            wordParameter("cards", "Whether every deck is dealt by the program", {"program", "printed"}));
    }
    for (const std::string& deck : game.decks) {
        fields.push_back(wordParameter(deck + "-cards", "Whether this deck is dealt by the program",
                                       {"program", "printed"}));
    }
    append(fields, optionFields());
    if (game.campaign->war) {
        append(fields, game.campaign->war->counters);
    }
    return fields;
}

Values readSettings(const Campaign& campaign, const GameSpec& game, std::optional<SideId> viewer) {
    std::vector<Side> sides = campaign.forces.sides;
    std::erase_if(sides, [&](const Side& side) { return viewer && side.id != viewer; });
    const auto throwers = static_cast<std::size_t>(std::ranges::count_if(sides, &Side::ownDice));
    Values values{{"title", campaign.title},
                  {"scale", campaign.scale.name()},
                  {"dice", allOrSome(throwers, sides.size(), "players")},
                  {"cards", allOrSome(campaign.printedDecks.size(), game.decks.size(), "printed")}};
    for (const std::string& deck : game.decks) {
        values.put(deck + "-cards", campaign.printedDecks.contains(deck) ? "printed" : "program");
    }
    values.put(options::opening.name,
               campaign.options.find(options::opening).value_or(openingField().words.front()));
    for (const Parameter& option : optionFields()) {
        values.put(option.name, campaign.options.get(Key<int>{option.name}));
    }
    if (game.campaign->war && !viewer) {
        readCounters(game.campaign->war->counters, campaign.war.counters, values);
    }
    return values;
}

void writeSettings(Campaign& campaign, const GameSpec& game, const Values& fields) {
    const auto text = [&](const std::string& name) { return fields.find(Key<std::string>{name}); };
    campaign.title = text("title").value_or(campaign.title);
    writeDeclared(optionFields(), fields, campaign.options);
    if (game.campaign->war) {
        writeDeclared(game.campaign->war->counters, fields, campaign.war.counters);
    }
    writeDeclared({openingField()}, fields, campaign.options);
    if (const auto scale = text("scale")) {
        campaign.scale = Scale::named(*scale);
    }
    if (const auto dice = text("dice")) {
        for (Side& side : campaign.forces.sides) {
            side.ownDice = *dice == "players";
        }
    }
    for (const std::string& deck : game.decks) {
        const std::string dealer = text(deck + "-cards").value_or(text("cards").value_or(""));
        if (dealer == "printed") {
            campaign.printedDecks.insert(deck);
        } else if (!dealer.empty()) {
            campaign.printedDecks.erase(deck);
        }
    }
}

}  // namespace adjutant
