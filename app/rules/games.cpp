#include "rules/games.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "rules/own/campaign_rules.h"
#include "rules/own/own_game.h"
#include "rules/russell_ancients/russell_ancients.h"
#include "rules/simon_acw/simon_acw.h"
#include "rules/simon_ancients/simon_ancients.h"
#include "rules/simon_ecw/simon_ecw.h"
#include "rules/sweet_ancients/sweet_ancients.h"

namespace adjutant {
namespace {

struct Listing {
    std::string_view id;
    /// None for a game that is all in its rule file.
    std::shared_ptr<const Game> (*make)(RuleReader&) = nullptr;
};

constexpr std::array games{
    Listing{"simon-ecw", ecw::makeGame},
    Listing{"simon-ancients", ancients::makeGame},
    Listing{"simon-acw", acw::makeGame},
    Listing{"sweet-ancients", sweet::makeGame},
    Listing{"russell-ancients", russell::makeGame},
    Listing{"horse-and-musket"},
    Listing{"plain"},
};

}  // namespace

std::vector<std::string> gameIds() {
    std::vector<std::string> ids;
    ids.reserve(games.size());
    for (const Listing& game : games) {
        ids.emplace_back(game.id);
    }
    return ids;
}

std::vector<std::string> starterIds() {
    return {"elements", "brigades", "warbands", "platoons", "squads", "leaders"};
}

bool isStarter(const std::string& game) {
    return std::ranges::count(starterIds(), game) > 0;
}

std::vector<std::string> gamesAndStarters() {
    std::vector<std::string> ids = gameIds();
    std::ranges::copy(starterIds(), std::back_inserter(ids));
    return ids;
}

bool isBuiltIn(const std::string& game) {
    return std::ranges::find(games, game, &Listing::id) != games.end();
}

std::shared_ptr<const Game> makeGame(const RuleBook& book) {
    const auto* listing = std::ranges::find(games, book.game, &Listing::id);
    const bool isInCode = listing != games.end() && listing->make != nullptr;
    if (!isInCode && !own::isWholeGame(book)) {
        throw Refusal(
            fmt::format("This release of Adjutant does not have the game '{}'. Try a newer one.", book.game));
    }
    RuleReader reader(book);
    std::shared_ptr<const Game> game = isInCode ? listing->make(reader) : own::makeGame(book.game, reader);
    if (isInCode) {
        own::addCampaignRules(reader, *game);
    }
    reader.finish();
    return game;
}

}  // namespace adjutant
