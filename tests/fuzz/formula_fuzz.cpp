// Any text is refused, or is a formula, a message or some effects that can be worked out in a real battle.
#include <cstdint>
#include <cstdlib>

#include "base/text.h"
#include "engine/sampling_referee.h"
#include "exchange/rules/rule_file.h"
#include "rules/games.h"
#include "rules/own/effect_reader.h"
#include "rules/own/limits.h"
#include "rules/own/run.h"

namespace {

using namespace adjutant;

Battle smallBattle() {
    Battle battle;
    for (const int id : {1, 2}) {
        battle.sides.push_back({.id = SideId{id}});
        battle.forces.sides.push_back({.id = SideId{id}, .name = "Side"});
        battle.forces.units.push_back({.id = UnitId{id},
                                       .side = SideId{id},
                                       .formation = FormationId{id},
                                       .place = PlaceId{1},
                                       .name = "Unit",
                                       .type = "line",
                                       .strength = 5,
                                       .fullStrength = 9});
    }
    battle.forces.officers.push_back({.id = OfficerId{1}, .side = SideId{1}, .formation = FormationId{1}});
    battle.sites.push_back({.id = PlaceId{1}, .name = "Place"});
    return battle;
}

void attempt(const std::function<void()>& reading) {
    try {
        reading();
    } catch (const Refusal& refusal) {
        if (!isUtf8(refusal.what())) {
            std::abort();
        }
    }
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::shared_ptr<const Game> game = makeGame(builtInRules("horse-and-musket"));
    static const own::Playbook playbook = [] {
        own::Playbook made{
            *game, own::glossaryOf(*game), {{"luck", 1, {{"ace", "Ace", "", 2}}}}, {{.id = "test"}}};
        made.glossary.numbers = {{"one", {1}}, {"list", {3, 2, 1}}};
        return made;
    }();
    const std::string text = tidy(std::string(data, data + size));
    own::Scope scope{playbook.glossary,
                     {{"unit", own::Sort::Unit},
                      {"target", own::Sort::Unit},
                      {"x", own::Sort::Distance},
                      {"w", own::Sort::Word, {"a", "b"}}}};
    Battle battle = smallBattle();
    SamplingReferee referee(Dice(1, "fuzz"));
    own::Run run(playbook, battle, referee);
    own::Moment moment{run, playbook, battle, referee, {1, 2, 7, 1}};
    attempt([&] {
        if (std::abs(moment(own::parseCondition(text, scope))) > own::limits::number) {
            std::abort();
        }
    });
    attempt([&] { static_cast<void>(own::Message(text, scope).values(moment.frame())); });
    attempt([&] {
        for (const own::Effect& effect : own::parseEffects(text, scope, playbook)) {
            effect.apply(moment);
        }
    });
    return 0;
}
