#include "campaign/edit/army_generator.h"

#include <numeric>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;
using Body = std::vector<UnitType>;

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool teen = number % 100 / 10 == 1;
    return fmt::format("{}{}", number,
                       endings.at(teen || number % 10 > 3 ? 0 : static_cast<std::size_t>(number % 10)));
}

/// Gives "1st Pike", "2nd Pike" and so on, passing over those that the side has already.
class Namer {
public:
    template <class Items>
    Namer(const Items& items, SideId side) {
        for (const auto& item : items) {
            if (item.side == side) {
                taken_.insert(fold(item.name));
            }
        }
    }

    std::string next(const std::string& noun) {
        std::string name;
        while (name.empty() || taken_.contains(fold(name))) {
            name = ordinal(++counts_[noun]) + " " + noun;
        }
        return name;
    }

private:
    std::set<std::string> taken_;
    std::map<std::string, int> counts_;
};

/// Evenly spaced picks from a diced start, so that each type is within one unit of its share.
Body pickTypes(const GameSpec& game, int units, Dice& dice) {
    Body wheel;
    for (const UnitType& type : game.types) {
        wheel.insert(wheel.end(), static_cast<std::size_t>(game.common.army.listingOf(type.id).share), type);
    }
    if (wheel.empty()) {
        wheel = game.types.empty() ? Body{{"Unit", "Unit"}} : game.types;
    }
    const auto size = static_cast<int>(wheel.size());
    const int start = dice.roll(size) - 1;
    Body picked;
    for (int index = 0; index < units; ++index) {
        picked.push_back(wheel[static_cast<std::size_t>((start + (index * size)) / units)]);
    }
    return picked;
}

/// Deals them round, so that the formations are alike in size and mix.
void deal(const Body& troops, std::size_t count, std::vector<Body>& formations) {
    const std::size_t first = formations.size();
    formations.resize(first + std::min(count, troops.size()));
    for (std::size_t index = 0; index < troops.size(); ++index) {
        formations[first + (index % count)].push_back(troops[index]);
    }
}

struct Organisation {
    std::vector<Body> formations;
    Body unattached;
};

Organisation organise(const Game& game, const Body& troops) {
    const ArmyRules& rules = game.spec().common.army;
    Organisation army;
    if (rules.formations > 0) {
        deal(troops, static_cast<std::size_t>(rules.formations), army.formations);
        return army;
    }
    const auto size = static_cast<std::size_t>(rules.formationUnits);
    Body foot;
    Body horse;
    for (const UnitType& type : troops) {
        const Unit sample{.type = type.id};
        Body& arm = game.isMounted(sample) ? horse : foot;
        (size == 0 || game.isArtillery(sample) ? army.unattached : arm).push_back(type);
    }
    if (horse.size() == 1 || foot.size() == 1) {
        std::ranges::copy(std::exchange(horse, {}), std::back_inserter(foot));  // one alone is no formation
    }
    for (const Body& arm : {foot, horse}) {
        deal(arm, arm.empty() ? 0 : ((arm.size() - 1) / size) + 1, army.formations);
    }
    return army;
}

void generate(Stage& stage) {
    Campaign& campaign = stage.campaign;
    const GameSpec& game = stage.game.spec();
    const SideId side = findOrAddSide(campaign, stage.game, stage.arguments.text("side"));
    const int size = stage.arguments.required("units");
    Body troops;
    withSetUpDice(campaign, side, [&](Dice& dice) { troops = pickTypes(game, size, dice); });
    const Organisation army = organise(stage.game, troops);

    Namer unitNames(campaign.forces.units, side);
    Namer formationNames(campaign.forces.formations, side);
    const auto raise = [&](const Body& body, const Value& formation) {
        for (const UnitType& type : body) {
            unitEditor().add(campaign, stage.game,
                             {{"side", numberOf(side)},
                              {"formation", formation},
                              {"name", unitNames.next(type.name)},
                              {"type", type.id},
                              {"place", referenceTo(stage.arguments.findId<PlaceId>("place"))}});
        }
    };
    for (const Body& body : army.formations) {
        const std::string name = formationNames.next(labelFor(game.words.formation));
        const int formation =
            formationEditor().add(campaign, stage.game, {{"side", numberOf(side)}, {"name", name}});
        if (!game.officerRatings.empty()) {
            officerEditor().add(
                campaign, stage.game,
                {{"side", numberOf(side)}, {"formation", formation}, {"name", "Commander of the " + name}});
        }
        raise(body, formation);
    }
    raise(army.unattached, "");
    musterForces(campaign);
    stage.referee.tell({"generated", {.side = side}, {{"added", size}}});
}

}  // namespace

Action generateArmyAction() {
    return {{"generate-army",
             "Generate a plausible army",
             {required({"side", Kind::Name, "Its side, new or old"}),
              required(numberParameter("units", "How many units", 1, 1000)),
              {"place", Kind::Place, "Where it stands; the first table if left out"}}},
            generate};
}

}  // namespace adjutant
