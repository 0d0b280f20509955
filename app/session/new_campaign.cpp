#include "session/new_campaign.h"

#include <random>

#include "base/matching.h"
#include "campaign/battle/scenarios.h"
#include "campaign/edit/editors.h"
#include "campaign/edit/settings.h"
#include "campaign/state/geography.h"
#include "campaign/state/names.h"
#include "campaign/time/occasions.h"
#include "campaign/time/upkeep.h"
#include "campaign/view/filter.h"
#include "db/campaign_rows.h"
#include "db/format.h"
#include "db/map_store.h"
#include "db/rule_store.h"
#include "exchange/armies/importer.h"
#include "exchange/maps/geojson.h"
#include "exchange/maps/road_file.h"
#include "exchange/maps/town_file.h"
#include "exchange/rules/rule_file.h"
#include "model/board_rules.h"
#include "rules/games.h"
#include "session/perform.h"

namespace adjutant {
namespace {

Campaign blankCampaign(const std::string& title, const std::string& table, std::optional<std::int64_t> seed) {
    Campaign campaign{.title = title, .seed = seed ? *seed : std::int64_t{std::random_device{}()}};
    campaign.places.put({campaign.newId<PlaceId>("place"), table});
    return campaign;
}

void save(const std::filesystem::path& path, const RuleBook& rules, Campaign campaign,
          const std::string& underlay = "") {
    const std::shared_ptr<const Game> game = makeGame(rules);
    startCalendar(campaign, game->spec());
    keepUpQuietly(campaign, *game);
    db::createFile(path, [&](db::Database& database) {
        if (!underlay.empty()) {
            campaign.picture = db::addPicture(database, underlay);
        }
        db::Tables rows = db::rowsOf(campaign);
        rows.merge(db::rowsOf(rules));
        db::Journal journal(database);
        journal.apply(journal.changesBetween({}, rows));
    });
}

RuleBook rulesOf(const Sample& sample) {
    return sample.ruleFile.empty() ? builtInRules(sample.rules) : readRules(sample.ruleFile, sample.name);
}

Campaign campaignOf(const Sample& sample, const Game& game, std::optional<std::int64_t> seed) {
    Campaign campaign = blankCampaign(sample.title, sample.table, seed);
    campaign.about = sample.about;
    if (!sample.towns.empty()) {
        byId(campaign.places, campaign.places.front().id).kind = "town";
        importTowns(campaign, game,
                    readTable({sample.name, std::string(sample.towns)}, townShape(game.spec())));
    }
    importRoster(campaign, game, parseRoster(sample.roster, sample.name, game.spec()), {});
    if (!sample.roads.empty()) {
        importRoads(campaign, sample.roads, sample.name);
    }
    for (const auto& [name, fields] : sample.places) {
        placeEditor().write(campaign, game, {numberOf(findPlace(campaign, name))}, fields);
    }
    for (const auto& [name, squares] : sample.terrain) {
        const auto terrain = static_cast<Terrain>(findKeyword(name, terrainNames(), "terrain"));
        for (const Square square : squaresIn(toText(squares), game.board()->spec().size)) {
            byId(campaign.places, campaign.places.front().id).board.paint(terrain, square);
        }
    }
    for (const auto& [side, colour] : sample.colours) {
        sideEditor().write(campaign, game, {numberOf(findSide(campaign, side))}, {{"colour", colour}});
    }
    writeSettings(campaign, game.spec(), sample.settings);

    Scenario scenario{sample.briefing, sample.lastBound};
    for (Values feature : sample.features) {
        if (const auto side = feature.find(Key<std::string>{"side"})) {
            feature.put("side", numberOf(findSide(campaign, *side)));
        }
        writeFeature(scenario, Arguments(feature));
    }
    byId(campaign.places, campaign.places.front().id).scenario = scenario;
    return campaign;
}

}  // namespace

void createCampaign(const std::filesystem::path& path, const RuleBook& rules,
                    std::optional<std::int64_t> seed, const std::string& title) {
    // The title is not the file's name, so that the same commands give the same campaign under any name.
    const std::string gameTitle = makeGame(rules)->spec().title;
    save(path, rules, blankCampaign(title.empty() ? gameTitle : title, "Table A", seed));
}

void createBattle(const std::filesystem::path& path, const RuleBook& rules, const std::string& title,
                  const std::string& roster) {
    const std::shared_ptr<const Game> game = makeGame(rules);
    Campaign campaign = blankCampaign(title, title, std::nullopt);
    importRoster(campaign, *game, parseRoster(roster, "The armies", game->spec()), {.numberRepeats = true});
    save(path, rules, campaign);
}

Campaign oneOfEachType(const Game& game) {
    Campaign campaign = blankCampaign(game.spec().title, "Table", 0);
    const std::vector<UnitType>& types = game.spec().types;
    for (const std::string name : {"Red", "Blue"}) {
        const SideId side = findOrAddSide(campaign, game, name);
        for (const UnitType& type : types.empty() ? std::vector<UnitType>{{"Unit", "Unit"}} : types) {
            unitEditor().add(campaign, game,
                             {{"side", numberOf(side)}, {"name", name + " " + type.name}, {"type", type.id}});
        }
    }
    return campaign;
}

View previewOf(const Sample& sample) {
    const std::shared_ptr<const Game> game = makeGame(rulesOf(sample));
    return viewOf(campaignOf(sample, *game, 0), *game, std::nullopt);
}

void createSample(const std::filesystem::path& path, const Sample& sample, std::optional<std::int64_t> seed) {
    const RuleBook rules = rulesOf(sample);
    const Campaign campaign = campaignOf(sample, *makeGame(rules), seed);
    save(path, rules, campaign,
         sample.coasts.empty() ? ""
                               : bytesOfOutlines(readOutlines({sample.name, std::string(sample.coasts)})));
}

Roster suggestedArmy(const RuleBook& rules, int units) {
    const LoadedRules loaded(rules);
    const Campaign raised =
        perform(loaded, blankCampaign("", "Table", std::nullopt),
                {"generate-army", Arguments({{"side", "Army"}, {"units", units}})}, {Unanswered::Default})
            .campaign;
    return rosterOf(viewOf(raised, *loaded.game, std::nullopt), loaded.game->spec());
}

}  // namespace adjutant
