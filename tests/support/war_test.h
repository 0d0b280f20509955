#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

#include "support/campaign_test.h"

namespace adjutant::testing {

/// A war of the plain game, worked through the command line.
class WarTest : public CampaignTest {
protected:
    /// `units` are rows of side, player, name, boxes, mounted and place. `rules` follows the line `[war]`.
    /// `towns` has its own header.
    void makeWar(const std::string& roads, const std::string& units, const std::string& rules = "",
                 const std::string& towns = "") {
        std::filesystem::remove(file);
        text("new --seed 1 --rules " + save("war.toml", "game = \"plain\"\n[war]\n" + rules));
        if (!towns.empty()) {
            text("import --places " + save("towns.csv", towns));
        }
        text("import --roads " + save("roads.csv", "from,to,phases\n" + roads));
        text("import --default type=troops " +
             save("units.csv", "side,player,name,boxes,mounted,place\n" + units));
    }

    Json war(const std::string& flags = "") { return json("show " + flags).at("war"); }
    Json place(const std::string& name, const std::string& flags = "") {
        return itemNamed(json("show " + flags).at("places"), name);
    }
    int strengthOf(const std::string& name) { return unit(name).at("strength"); }
    int purseOf(const std::string& name) { return itemNamed(war().at("players"), name).at("purse"); }

    /// Its place, or its road and the phases along it: "A-B 3".
    std::string whereIs(const std::string& name) {
        const Json forces = war().at("forces");
        for (const Json& force : forces) {
            if (const Json& units = force.at("units"); std::ranges::count(units, Json(name)) > 0) {
                const Json& road = force.at("road");
                return road.is_null() ? force.at("place").get<std::string>()
                                      : road.at("from").get<std::string>() + "-" +
                                            road.at("to").get<std::string>() + " " + road.at("along").dump();
            }
        }
        return "nowhere";
    }

    /// Carries out the orders, and ends a turn that has no contact.
    std::string playTurn() {
        const std::string marches = text("do execute");
        return marches + text("do end-turn");
    }
};

}  // namespace adjutant::testing
