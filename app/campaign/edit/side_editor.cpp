#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/finding.h"
#include "campaign/edit/editors.h"
#include "campaign/view/counters.h"
#include "model/livery.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

/// The first letter of its name that no other side has taken; failing that, any letters at all. On a board it
/// has two, so that a tag is never taken for a square.
std::string freeLetter(const Armies& forces, const std::string& name, bool twoLetters) {
    const std::string letters = fold(name) + "abcdefghijklmnopqrstuvwxy";
    const std::size_t first = letters.find_first_of("abcdefghijklmnopqrstuvwxyz");
    for (std::string prefix = twoLetters ? letters.substr(first, 1) : "";; prefix += 'z') {
        for (const char letter : letters.substr(twoLetters ? first + 1 : 0)) {
            std::string candidate = prefix + letter;
            if (letter >= 'a' && letter <= 'z' &&
                std::ranges::find(forces.sides, candidate, &Side::letter) == forces.sides.end()) {
                return candidate;
            }
        }
    }
}

class SideEditor : public Editor {
public:
    [[nodiscard]] Parameter::Kind kind() const override { return Parameter::Kind::Side; }

    [[nodiscard]] std::vector<Parameter> fields(const GameSpec& game) const override {
        std::vector<Parameter> all{nameField(),
                                   wordParameter("dice", "Who throws its dice", {"program", "players"})};
        append(all, game.campaign->sideCounters);
        append(all, game.sideOptions);
        append(all, liveryFields());
        return all;
    }

    [[nodiscard]] std::vector<Parameter> rulings(const GameSpec& game) const override {
        return game.counters;
    }

    [[nodiscard]] Values read(const Campaign& campaign, const Game& game,
                              const Target& target) const override {
        const Side& side = byId(campaign.forces.sides, SideId{target.id});
        Values values{{"name", side.name}, {"dice", side.ownDice ? "players" : "program"}};
        for (const Parameter& option : game.spec().sideOptions) {
            const Value* chosen = side.values.find(option.name);
            values.put(option.name, chosen != nullptr ? *chosen : usualValue(option));
        }
        readCounters(game.spec().campaign->sideCounters, side.values, values);
        const Livery livery = liveryIn(side.values);
        values.put("colour", livery.colour);
        values.put("flag", livery.flag);
        if (const auto battles = battlesOf(campaign, side.id, target.place); battles.size() == 1) {
            for (const Parameter& counter : game.spec().counters) {
                values.put(counter.name,
                           byId(battles.front()->sides, side.id).values.get(Key<int>{counter.name}));
            }
        }
        return values;
    }

    void write(Campaign& campaign, const Game& game, const Target& target,
               const Values& fields) const override {
        Side& side = byId(campaign.forces.sides, SideId{target.id});
        side.name = fields.find(Key<std::string>{"name"}).value_or(side.name);
        if (fold(side.name) == "draw" || fold(side.name) == "none") {
            throw Refusal(
                fmt::format("A side cannot be named '{}', which means that no side won. Choose another name.",
                            side.name));
        }
        if (const auto dice = fields.find(Key<std::string>{"dice"})) {
            side.ownDice = *dice == "players";
        }
        writeDeclared(game.spec().sideOptions, fields, side.values);
        game.settleOptions(side, fields);
        writeDeclared(game.spec().campaign->sideCounters, fields, side.values);
        writeDeclared(liveryFields(), fields, side.values);
        if (const Livery livery = liveryIn(side.values); livery.flag == pictureFlag && !livery.picture) {
            throw Refusal(
                fmt::format("{} has no picture for its flag yet. Choose one in the print window, or with "
                            "'adjutant picture "
                            "--flag'.",
                            side.name));
        }
        const std::vector<Parameter>& counters = game.spec().counters;
        if (std::ranges::any_of(
                counters, [&](const Parameter& counter) { return fields.find(counter.name) != nullptr; })) {
            const BattleId battle = onlyBattle(campaign, battlesOf(campaign, side.id, target.place)).id;
            writeDeclared(counters, fields, byId(byId(campaign.battles, battle).sides, side.id).values);
        }
    }

    int add(Campaign& campaign, const Game& game, const Values& fields) const override {
        if (constexpr std::size_t mostSides = 100; campaign.forces.sides.size() >= mostSides) {
            throw Refusal(
                fmt::format("There would be more than {} sides. Check that these are sides, and not "
                            "formations or players.",
                            mostSides));
        }
        const auto id = campaign.newId<SideId>("side");
        campaign.forces.sides.push_back(
            {.id = id,
             .letter = freeLetter(campaign.forces, Arguments(fields).text("name"), game.board() != nullptr)});
        write(campaign, game, {numberOf(id)}, fields);
        return numberOf(id);
    }

    void remove(Campaign& campaign, int id) const override {
        Armies& forces = campaign.forces;
        const SideId side{id};
        const auto serves = [&](const auto& member) { return member.side == side; };
        if (std::ranges::any_of(forces.units, serves) || std::ranges::any_of(forces.officers, serves) ||
            std::ranges::any_of(forces.formations, serves)) {
            throw Refusal(fmt::format("{} still has units, officers or formations. Remove those first.",
                                      forces.nameOf(side)));
        }
        if (std::ranges::any_of(campaign.battles, [&](const BattleState& battle) {
                return findById(battle.sides, side) != nullptr;
            })) {
            throw Refusal(fmt::format("{} has been in a battle, so it stays on record. It can be renamed.",
                                      forces.nameOf(side)));
        }
        for (Place* place :
             campaign.places.editWhere([&](const Place& each) { return each.holder == side; })) {
            place->holder.reset();
        }
        campaign.sightings.eraseIf(
            [&](const Sighting& seen) { return seen.seer == side || seen.enemy == side; });
        campaign.clock.deck.reset();
        std::erase_if(forces.sides, [&](const Side& each) { return each.id == side; });
    }
};

}  // namespace

SideId findOrAddSide(Campaign& campaign, const Game& game, const std::string& name) {
    for (const Side& side : campaign.forces.sides) {
        if (fold(side.name) == fold(name)) {
            return side.id;
        }
    }
    return SideId{sideEditor().add(campaign, game, {{"name", name}})};
}

const Editor& sideEditor() {
    static const SideEditor editor;
    return editor;
}

}  // namespace adjutant
