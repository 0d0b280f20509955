#include "campaign/state/war.h"

namespace adjutant {

const std::vector<std::string>& stanceNames() {
    static const std::vector<std::string> names{"attack", "evade", "storm"};
    return names;
}

const std::vector<std::string>& contactKindNames() {
    static const std::vector<std::string> names{"meeting", "storm", "sally"};
    return names;
}

const std::vector<std::string>& warStepNames() {
    static const std::vector<std::string> names{"orders", "contacts", "over"};
    return names;
}

Town War::town(PlaceId place) const {
    const Town* found = towns.find(place);
    return found != nullptr ? *found : Town{place};
}

const Contact* War::contactAt(const Spot& spot) const {
    const auto found = std::ranges::find(contacts, spot, &Contact::spot);
    return found != contacts.end() ? &*found : nullptr;
}

int War::purseOf(SideId side) const {
    int sum = 0;
    for (const Player& player : players) {
        sum = std::min(sum + (player.side == side ? player.purse : 0), Player::richest);
    }
    return sum;
}

void War::shareOut(SideId side, int amount) {
    std::vector<Player*> sharers;
    for (Player& player : players) {
        if (player.side == side) {
            sharers.push_back(&player);
        }
    }
    // The poorest first, so that what he cannot pay falls on the others.
    std::ranges::stable_sort(sharers, {}, &Player::purse);
    for (auto left = static_cast<int>(sharers.size()); Player * player : sharers) {
        const int share = std::max(amount / left--, -player->purse);
        player->gain(share);
        amount -= share;
    }
}

}  // namespace adjutant
